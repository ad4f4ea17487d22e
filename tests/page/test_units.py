"""Runs the *.test.js files, on the Node.js that comes with Playwright."""

import json
import os
import subprocess
from dataclasses import asdict
from pathlib import Path

import playwright
import pytest

from codebreaker.calls.catalog import CATALOG

NODE = Path(playwright.__file__).parent / "driver/node"
FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_parts_with_no_dom(file):
    run = subprocess.run(
        [NODE, "--test-reporter=tap", file],
        env=os.environ | {"CATALOG": json.dumps(asdict(CATALOG))},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "\nok 1 " in run.stdout
