"""Bodies for the calls, as the page writes them."""

NOW = {"started": "2026-03-29T21:04:00Z", "date": "2026-03-29"}
PUZZLE = {"variant": "color", "rules": "4x6r", "seed": "42"}
SECRET = "FEFC"
"""The secret of `PUZZLE`, and so of `snapshot()`."""


def snapshot(*guesses, **changes):
    state = {"guesses": list(guesses), "revealed": False, "practice": []}
    return {"version": 1, "id": "a-round", **PUZZLE, **state, **NOW, **changes}


def clues(*rows, **changes):
    entries = [{"guess": guess, "clue": list(clue)} for guess, clue in rows]
    return {"variant": "color", "rules": "4x6r", "rows": entries, **changes}


def post(server, name, body):
    return server.http.post(f"api/v1/{name}", json=body)


def answer(server, name, body):
    """The JSON of a call that must succeed."""
    reply = post(server, name, body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def refusal(server, name, body):
    """The message of a call that must be refused."""
    reply = post(server, name, body)
    assert reply.status_code == 422, reply.text
    return reply.json()["error"]
