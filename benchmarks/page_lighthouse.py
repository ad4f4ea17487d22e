"""Lighthouse's mobile audit of both games: `scripts/bench page_lighthouse [RUNS]`. Needs npx."""

import json
import os
import statistics
import subprocess
import sys

from playwright.sync_api import sync_playwright

from benchmarks.targets import Targets
from tests.browser.conftest import QUIET, find_chromium
from tests.server import serve

LIGHTHOUSE = ["npx", "--yes", "lighthouse@12.2.3", "--quiet", "--no-enable-error-reporting"]
LEAST = {"accessibility": 100, "best-practices": 100, "performance": 95}


def audit(url: str, chromium: str) -> dict:
    flags = ["--headless", *QUIET, *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    command = [*LIGHTHOUSE, url, "--output=json", f"--chrome-flags={' '.join(flags)}"]
    command.append(f"--only-categories={','.join(LEAST)}")
    return json.loads(subprocess.check_output(command, env={**os.environ, "CHROME_PATH": chromium}))


def shortfalls(report: dict) -> list[str]:
    """The audits that cost points."""
    counted = (ref for each in report["categories"].values() for ref in each["auditRefs"])
    audits = (report["audits"][ref["id"]] for ref in counted if ref["weight"])
    return [
        f"{each['id']} {each.get('displayValue', '')}"
        for each in audits
        if each["score"] is not None and each["score"] < 1
    ]


def main(runs: str = "3") -> None:
    targets = Targets()
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
    with serve() as server:
        server.wait_for_solver()
        for path in ("color", "shapes"):
            reports = [audit(server.url + path, chromium) for _ in range(int(runs))]
            for report in reports:
                print(f"/{path} is short of full marks in: {', '.join(shortfalls(report)) or '-'}")
            for name, least in LEAST.items():
                scores = [round(100 * report["categories"][name]["score"]) for report in reports]
                targets.at_least(
                    f"/{path} {name}, median of {scores}", statistics.median(scores), least
                )
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
