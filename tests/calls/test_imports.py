import os
import subprocess
import sys
from pathlib import Path

import codebreaker

EVERY_MODULE = """
import importlib, pkgutil, codebreaker.calls as calls
for module in pkgutil.iter_modules(calls.__path__, "codebreaker.calls."):
    print(importlib.import_module(module.name).__name__)
"""


def test_every_call_loads_in_a_python_with_no_packages_installed():
    source = {"PYTHONPATH": str(Path(codebreaker.__file__).parents[1])}
    loaded = subprocess.check_output(
        [sys.executable, "-S", "-c", EVERY_MODULE], env=os.environ | source, text=True
    )
    assert {"codebreaker.calls.coach", "codebreaker.calls.links"} <= set(loaded.split())
