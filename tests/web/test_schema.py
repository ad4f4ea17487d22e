import json
import subprocess
import sys

import pytest
from fastapi.openapi.utils import get_openapi

from codebreaker.calls.registry import CALLS
from codebreaker.web.api import call_routes
from tests.sweep import thorough

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "negative_data_rejection",
]
SETTINGS = """
[checks.negative_data_rejection]
expected-statuses = [400, 413, 422]
"""


def test_the_schema_has_the_three_public_calls_alone(server):
    paths = server.http.get("openapi.json").json()["paths"]
    calls = {path: set(paths[path]["post"]["responses"]) for path in paths.keys() - {"/healthz"}}
    statuses = {"200", "400", "413", "422", "503"}
    assert calls == {f"/api/v1/{name}": statuses for name in ("suggest", "position", "review")}


def schema_of_every_call():
    routes = call_routes().routes
    for route in routes:
        route.include_in_schema = True
    return get_openapi(title="Every call", version="1", routes=routes)


@pytest.mark.parametrize("examples", ["2", thorough("10")])
def test_schemathesis_finds_no_reply_that_the_schema_does_not_describe(server, tmp_path, examples):
    """With the solver warm and one call at a time, even the 503 would be a fault."""
    server.wait_for_solver()
    (tmp_path / "schemathesis.toml").write_text(SETTINGS)
    (tmp_path / "schema.json").write_text(json.dumps(schema_of_every_call()))
    run = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", "schema.json", "--url", server.url),
            *("--checks", ",".join(CHECKS)),
            *("--phases", "examples,fuzzing", "--seed", "1", "--max-examples", examples),
            *("--report-har-path", "calls.har"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    calls = json.loads((tmp_path / "calls.har").read_bytes())["log"]["entries"]
    answered = {call["request"]["url"] for call in calls if call["response"]["status"] == 200}
    assert answered == {f"{server.url}api/v1/{name}" for name in CALLS}
