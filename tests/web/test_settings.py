import pytest

from codebreaker import InputError
from codebreaker.web.settings import read_origins, read_public_url


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("", ""),
        ("https://games.example", "https://games.example/"),
        (" HTTPS://games.example/play// ", "https://games.example/play/"),
        ("http://[::1]:8460/a/b", "http://[::1]:8460/a/b/"),
    ],
)
def test_a_public_address_ends_in_one_slash(text, address):
    assert read_public_url(text) == address


@pytest.mark.parametrize(
    "text",
    [
        "games.example/play",
        "ftp://games.example",
        "https://",
        "https://[",
        "https://games.example:port",
        "https://me:secret@games.example",
        "https://games.example/?a=1",
        "https://games.example/a b",
    ],
)
def test_an_address_that_links_cannot_use_is_refused(text):
    with pytest.raises(ValueError, match="must be an http or https address"):
        read_public_url(text)


@pytest.mark.parametrize("path", ["api", "static/games"])
def test_a_prefix_that_would_hide_the_sites_own_paths_is_refused(path):
    with pytest.raises(ValueError, match="the site uses them"):
        read_public_url(f"https://games.example/{path}")


@pytest.mark.parametrize(
    "text", ["school.example", "https://a.example/games", "https://a.example;script-src", "'self'"]
)
def test_an_embedding_origin_is_an_origin_and_nothing_more(text):
    assert read_origins(" https://*.A.example:8443/ ,* ") == ["https://*.a.example:8443", "*"]
    with pytest.raises(InputError, match="--embed-origin"):
        read_origins(text)
