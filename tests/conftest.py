import fcntl
import os

import pytest
from hypothesis import settings

from tests.host import FOLDER, export, host
from tests.server import serve

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server():
    with serve() as running:
        yield running


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """A web root with an export in a folder of it. Tests that change it work on a copy."""
    # It takes a while, so the processes of one run share it: the first to come makes it.
    own = tmp_path_factory.getbasetemp()
    root = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "www"
    with root.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not root.exists():
            run = export(root / FOLDER)
            assert run.returncode == 0, run.stderr
    return root


@pytest.fixture(scope="session")
def static_host(exported):
    with host(exported) as running:
        yield running
