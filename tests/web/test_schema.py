import json
import subprocess
import sys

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


def test_the_only_5xx_in_the_schema_is_the_coachs_503(server):
    paths = server.http.get("openapi.json").json()["paths"]
    failures = {
        (path.removeprefix("/api/v1/").split("/")[0], status)
        for path, methods in paths.items()
        for operation in methods.values()
        for status in operation["responses"]
        if status not in ("200", "400", "413", "422")
    }
    assert failures == {
        (name, "503") for name in ("hint", "position", "suggest", "review", "puzzle", "qr", "duel")
    }


def test_schemathesis_finds_no_reply_that_the_schema_does_not_describe(server, tmp_path):
    """With the solver warm and one call at a time, even the 503 would be a fault."""
    server.wait_for_solver()
    (tmp_path / "schemathesis.toml").write_text(SETTINGS)
    run = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}openapi.json"),
            *("--checks", ",".join(CHECKS)),
            *("--phases", "examples,fuzzing", "--seed", "1", "--max-examples", "10"),
            *("--report-har-path", "calls.har"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    calls = json.loads((tmp_path / "calls.har").read_bytes())["log"]["entries"]
    answered = {call["request"]["url"] for call in calls if call["response"]["status"] == 200}
    paths = server.http.get("openapi.json").json()["paths"]
    assert answered == {server.url + path[1:] for path in paths}
