import pytest
from hypothesis import settings

from tests.server import serve

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server():
    with serve() as running:
        yield running
