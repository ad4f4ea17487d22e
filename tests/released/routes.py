"""The requests whose replies are recorded, by name."""

import json

from tests.released.recording import without_wording

_ID = "a-round"
_NOW = {"started": "2026-03-29T21:04:00Z", "date": "2026-03-29"}
_LATER = {"started": "2026-03-30T08:00:00.123Z", "date": "2026-03-30"}
_PUZZLE = {"variant": "color", "rules": "4x6r", "seed": "42"}
_SHAPES = {"variant": "shapes", "rules": "4x6u"}


def _round(*guesses, **changes):
    state = {"guesses": list(guesses), "revealed": False, "practice": []}
    return {"version": 1, "id": _ID, **_PUZZLE, **state, **_NOW, **changes}


def _play(played, kind="look", **fields):
    return "play", {"round": played, "move": {"type": kind, **fields}}


def _start(**changes):
    return "start", {**_PUZZLE, "now": _NOW, **changes}


def _clues(*rows, **changes):
    entries = [{"guess": guess, "clue": list(clue)} for guess, *clue in rows]
    return {"variant": "color", "rules": "4x6r", "rows": entries, **changes}


def _less(body, field):
    return {name: value for name, value in body.items() if name != field}


_WON = _round("AABB", "CDEF", "FEFC")
_ONE = _clues(("AABB", 0, 0))
_TWO = _clues(("AABB", 0, 0), ("CDEF", 0, 3))
_CONFLICT = _clues(("AAAA", 1, 0), ("AAAA", 2, 0))
_COACH = {
    "hint/survey": _TWO,
    "hint/fact": _TWO,
    "hint/guess": _TWO,
    "hint/draft": _TWO | {"draft": "ACDE"},
    "position": _TWO,
    "suggest": _TWO,
}
_GOOD = _COACH | dict([_start(), _play(_round("AABB")), ("daily", _NOW), ("review", _WON)])

_BAD_ROUNDS = [
    *({"version": value} for value in (0, 2, "1", True, 1.0)),
    *({"id": value} for value in ("", "x" * 65, 7)),
    *({"variant": value} for value in ("digits?", "COLOR", "shapes")),
    *({"rules": value} for value in ("4x6", "7x9r", 46)),
    *({"seed": value} for value in (42, "", " ", "x" * 65, "a\0b", None)),
    *({"guesses": value} for value in ("AABB", [1122], ["AAB"], ["FEFC", "AABB"], ["AABB"] * 13)),
    *({"revealed": value} for value in (1, 0, "true", None)),
    *(
        {"practice": value}
        for value in ("hinted", [""], ["x" * 33], [1], list("abcdefghijklmnopq"))
    ),
    *({"claim": value} for value in (0, 13, "4", True, 4.0)),
    *({"started": value} for value in ("2026-03-29", "2026-02-30T10:00:00Z", 1774818240)),
    *({"date": value} for value in ("20260329", "2026-02-30", 20260329)),
]
_BAD_CLUES = [
    {"variant": "shapes"},
    {"rules": "4x6"},
    {"rows": None},
    {"rows": [["AABB", [0, 0]]]},
    {"rows": [{"guess": "AABG", "clue": [0, 0]}]},
    {"rows": _ONE["rows"] * 31},
    *(
        {"rows": [{"guess": "AABB", "clue": clue}]}
        for clue in (["1", 0], [True, 0], [1.0, 0], [1], [1, 0, 0], [3, 1], [-1, 0], [4, 1], None)
    ),
]


def _label(change):
    return json.dumps(change)[1:-1].replace('"', "'")[:64]


CALLS = {
    **{f"{call}": (call, body) for call, body in _GOOD.items()},
    **{f"{call}, unknown field": (call, body | {"new": [1]}) for call, body in _GOOD.items()},
    **{f"{call}, a list": (call, []) for call in _GOOD},
    **{f"{call}, not JSON": (call, b"{nope") for call in _GOOD},
    **{f"{call}, empty": (call, b"") for call in _GOOD},
    **{f"{call}, too big": (call, body | {"pad": "x" * 16384}) for call, body in _GOOD.items()},
    **{
        f"{call}, no {field}": (call, _less(body, field))
        for call, body in _GOOD.items()
        for field in body
        if (call, field) != ("start", "seed")
    },
    "start, as typed": _start(rules=" 5X8U ", seed="  Misty   OTTER & caf\u00e9"),
    "start, shapes": _start(**_SHAPES),
    "start, longest seed": _start(seed="x" * 64),
    "start, today's daily": _start(seed="daily-2026-03-29"),
    "start, another day's daily": _start(seed="daily-2026-03-28"),
    "start, empty seed": _start(seed=""),
    "start, number seed": _start(seed=42),
    "start, shapes with repeats": _start(variant="shapes"),
    "daily, no such day": ("daily", _NOW | {"date": "2026-02-30"}),
    "look, stored fields": _play(_round(draft="A___", notes={"out": ["A"]}, status="playing")),
    "look, null claim": _play(_round(claim=None), new=1),
    "look, as typed": _play(_round("1122", "c d e f", rules="4X6R", seed=" 42 ")),
    "look, new reasons": _play(_round(id="x" * 64, practice=["x" * 32, *"abcdefghijklmno"])),
    **{f"look, {_label(change)}": _play(_round(**change)) for change in _BAD_ROUNDS},
    "guess": _play(_round("AABB"), "guess", code="cdef"),
    "guess, by name": _play(_round(), "guess", code="Amber, Amber, Blue, Chili"),
    "guess, win": _play(_round("AABB"), "guess", code="FEFC"),
    "guess, win a challenge": _play(_round("AABB", claim=5), "guess", code="FEFC"),
    "guess, win in practice": _play(_round(practice=["hinted"]), "guess", code="FEFC"),
    "guess, lose": _play(_round(*["AABB"] * 11), "guess", code="FEFD"),
    "guess, win shapes": _play(_round("ABCD", **_SHAPES), "guess", code="DFEB"),
    "guess, lose shapes": _play(_round(*["ABCD"] * 7, **_SHAPES), "guess", code="ABCE"),
    "guess, repeats off": _play(_round(**_SHAPES), "guess", code="AABB"),
    "guess, game over": _play(_WON, "guess", code="AABB"),
    "guess, no code": _play(_round(), "guess"),
    **{
        f"guess, {code!r}": _play(_round(), "guess", code=code)
        for code in ("AA_B", "AAB", "AABBC", "AABG", "", 1122, None)
    },
    "reveal": _play(_round("AABB"), "reveal"),
    "reveal, twice": _play(_round(revealed=True), "reveal"),
    "reveal, shapes": _play(_round(**_SHAPES), "reveal"),
    **{kind: _play(_round("AABB"), kind) for kind in ("resumed", "repeated", "hinted")},
    "hinted, twice": _play(_round(practice=["hinted"]), "hinted"),
    "hinted, a seventeenth reason": _play(_round(practice=list("abcdefghijklmnop")), "hinted"),
    **{
        f"challenge, {claim!r}": _play(_round(), "challenge", claim=claim)
        for claim in (1, 12, 0, 13, "4", True, 4.0, None)
    },
    "restart": _play(_round("AABB", claim=5, practice=["hinted"]), "restart", now=_LATER),
    "restart, shapes": _play(_round(**_SHAPES), "restart", now=_LATER),
    "restart, no clock": _play(_round(), "restart"),
    **{
        f"retry, {row!r}": _play(_WON, "retry", row=row, now=_LATER)
        for row in (1, 3, 0, 4, "2", True)
    },
    "retry, in play": _play(_round("AABB"), "retry", row=1, now=_LATER),
    "no such move": _play(_round(), "cheat"),
    "move without a type": ("play", {"round": _round(), "move": {"code": "AABB"}}),
    **{f"{call}, no clues yet": (call, body | {"rows": []}) for call, body in _COACH.items()},
    **{f"{call}, conflict": (call, body | _CONFLICT) for call, body in _COACH.items()},
    **{
        f"{call}, shapes": (call, body | _clues(("ABCD", 0, 4), **_SHAPES))
        for call, body in _COACH.items()
    },
    **{
        f"{call}, text count": (call, body | _clues(("AABB", "1", 0)))
        for call, body in _COACH.items()
    },
    **{
        f"position, {n}: {_label(bad)}": ("position", _ONE | bad)
        for n, bad in enumerate(_BAD_CLUES)
    },
    "position, thirty rows": ("position", _clues(*[("aabb", 1, 1)] * 30)),
    "position, few codes": ("position", _clues(("AABB", 0, 4))),
    "position, solved": ("position", _clues(("AABB", 0, 0), ("FEFC", 4, 0))),
    "position, largest board": ("position", _clues(("AABBCD", 1, 2), rules="6x8r")),
    "position, near the size limit": ("position", _ONE | {"pad": "x" * 16000}),
    "hint/fact, noted": ("hint/fact", _ONE | {"notes": {"out": ["A", "B"], "yes": ["F1"]}}),
    "hint/fact, given": ("hint/fact", _ONE | {"given": ["A-0", "B-0", "unheard of"]}),
    "hint/fact, note off the board": ("hint/fact", _ONE | {"notes": {"no": ["A9"]}}),
    "hint/fact, null notes": ("hint/fact", _ONE | {"notes": None}),
    "hint/fact, number given": ("hint/fact", _ONE | {"given": [1]}),
    "hint/guess, last guess": ("hint/guess", _clues(*[("AABB", 0, 0)] * 11)),
    **{
        f"hint/draft, {draft!r}": ("hint/draft", _ONE | {"draft": draft})
        for draft in ("CDEF", "C___", "A___", "____", "CDE", 3456)
    },
    "review, revealed": ("review", _round("AABB", "CDEF", "EFFC", revealed=True)),
    "review, shapes": ("review", _round("ABCD", "DFEB", **_SHAPES)),
    "review, in play": ("review", _round("AABB")),
    "review, 1 for true": ("review", _round("AABB", revealed=1)),
    "no such call": ("cheat", {}),
}

ADDRESSES = [
    *("", "color", "shapes", "daily", "solver", "progress", "help"),
    *("healthz", "openapi.json", "favicon.ico", "preview.png"),
    *("color/", "daily/?x=1", "nowhere", "api/v1/play", "api/v1/nowhere"),
    *(
        f"color?{query}"
        for query in (
            "seed=42&rules=4x6r",
            "seed=42&claim=5&rules=4x6r",
            "rules=6X8U&claim=12&seed=caf%C3%A9+au%20lait",
            "v=1&seed=42&rules=4x6r&utm_source=x",
            "seed=42&seed=42&rules=4x6r",
            "seed=42&claim=99&rules=4x6r",
            "seed=42&claim=five&rules=4x6r",
            "seed=%E2%80%8B&rules=4x6r",
            "utm_source=x",
            "seed=42",
            "seed=42&claim=5",
            "seed=42&rules=4x6",
            "seed=42&rules=9x9r",
            "rules=4x6r",
            "seed=&rules=4x6r",
            "seed=%FF&rules=4x6r",
            "seed=1&seed=2&rules=4x6r",
            "v=2&seed=42&rules=4x6r",
            f"seed={'x' * 65}&rules=4x6r",
        )
    ),
    "shapes?seed=42&claim=3&rules=4x6u",
    "shapes?seed=42&rules=4x6r",
    "daily?seed=daily-2026-03-29&rules=4x6r",
]


def call(server, name):
    """The status and the JSON of a call's reply, less what is chosen at random."""
    route, body = CALLS[name]
    reply = server.http.post(
        f"api/v1/{route}",
        content=body if isinstance(body, bytes) else json.dumps(body),
        headers={"Content-Type": "application/json"},
    )
    fields = without_wording(reply.json())
    if "round" in fields and fields["round"]["id"] not in (_ID, "x" * 64):
        fields["round"]["id"] = f"a new {type(fields['round']['id']).__name__}"
    return [reply.status_code, fields]


def visit(server, address):
    """The statuses of a GET and a HEAD, what kind of thing is served, and where it leads."""
    reply = server.http.get(address)
    return [
        reply.status_code,
        server.http.head(address).status_code,
        reply.headers.get("content-type", "").partition(";")[0],
        reply.headers.get("location"),
    ]
