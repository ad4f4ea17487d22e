import json

import pytest

from tests.released import routes
from tests.released.recording import breaks, recorded
from tests.released.schema import statements

REPLIES, VISITS, SCHEMA = recorded("calls"), recorded("addresses"), recorded("openapi")


@pytest.fixture(scope="module")
def warm(server):
    server.wait_for_solver()
    return server


@pytest.mark.parametrize("name", REPLIES)
def test_a_call_is_answered_as_it_was(warm, name):
    assert breaks(REPLIES[name], routes.call(warm, name)) == []


@pytest.mark.parametrize("address", VISITS)
def test_an_address_opens_or_is_refused_as_it_was(server, address):
    assert routes.visit(server, address) == VISITS[address]


@pytest.mark.parametrize("operation", SCHEMA)
def test_the_schema_keeps_every_field_and_its_type(server, operation):
    today = statements(server.http.get("openapi.json").json())
    assert set(SCHEMA[operation]) - set(today[operation]) == set()


@pytest.mark.parametrize("seed", [{}, {"seed": None}], ids=["absent", "null"])
def test_a_start_without_a_seed_gets_a_random_one(server, seed):
    body = {name: routes.CALLS["start"][1][name] for name in ("variant", "rules", "now")} | seed
    first, second = (server.http.post("api/v1/start", json=body).json() for _ in range(2))
    assert first["round"]["seed"] != second["round"]["seed"]


@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_a_move_is_read_whatever_its_content_type(server, kind):
    body, headers = json.dumps(routes.CALLS["guess"][1]), {"Content-Type": kind} if kind else {}
    assert server.http.post("api/v1/play", content=body, headers=headers).status_code == 200


def test_health_names_the_solvers_state(warm):
    assert breaks({"status": "ok", "solver": "ready"}, warm.health()) == []
