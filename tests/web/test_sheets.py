from codebreaker.web.site.sheets import join_sheets


def test_comments_and_indents_go_but_not_from_a_string_or_an_address():
    first = b'/* It\'s\n   gone. */\na {\n  content: "/* \\" stays */";\n}'
    second = b"b {\n  mask: url(a/*b*/c.svg);/* gone */\n}"
    assert join_sheets([first, second]).decode().splitlines() == [
        "",
        "a {",
        'content: "/* \\" stays */";',
        "}",
        "b {",
        "mask: url(a/*b*/c.svg);",
        "}",
    ]
