import pytest

from tests.released import commands
from tests.released.recording import breaks, recorded

OUTCOMES = recorded("commands")


@pytest.mark.parametrize("line", OUTCOMES)
def test_a_command_exits_and_prints_as_it_did(line):
    assert breaks(OUTCOMES[line], commands.outcome(line)) == []


def test_the_tree_file_is_written_as_it_was(tmp_path):
    assert breaks(recorded("tree"), commands.tree_file(tmp_path)) == []
