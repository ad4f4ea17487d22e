import json
import os
import resource
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.cli.terminal import codebreaker

EVALUATE = "evaluate 4x6u --strategy first-possible"


@contextmanager
def files_limited_to(size):
    codebreaker(EVALUATE)  # The solver may have a cache of its own to write.
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("before", [{"tree.json": "old"}, {}], ids=["old file", "no file"])
def test_a_write_that_fails_halfway_leaves_the_folder_as_it_was(tmp_path, before):
    for name, text in before.items():
        (tmp_path / name).write_text(text)
    with files_limited_to(4096):
        status, _, err = codebreaker(f"{EVALUATE} --tree '{tmp_path}/tree.json'")
    assert (status, err.count("\n"), "--tree: cannot write" in err) == (2, 1, True)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == before


def test_a_file_in_a_read_only_folder_is_refused_and_not_written_over(tmp_path, monkeypatch):
    (file := tmp_path / "tree.json").write_text("old")
    # Root may write anywhere, so a folder's mode would not do.
    monkeypatch.setattr(os, "access", lambda path, mode: path != tmp_path.resolve())
    status, _, err = codebreaker(f"{EVALUATE} --tree '{file}'")
    assert (status, "folder is read-only" in err, file.read_text()) == (2, True, "old")


def test_a_link_stays_a_link_and_its_file_keeps_its_permissions(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(0o600)
    link.symlink_to(file)
    codebreaker(f"{EVALUATE} --tree '{link}'")
    assert (link.is_symlink(), stat.S_IMODE(file.stat().st_mode)) == (True, 0o600)
    assert json.loads(file.read_text())["total"] == 1493


def test_a_pipe_is_written_to_and_not_replaced():
    reading, writing = os.pipe()
    with os.fdopen(reading) as pipe, ThreadPoolExecutor(1) as thread:
        text = thread.submit(pipe.read)
        codebreaker(f"{EVALUATE} --tree /dev/fd/{writing}")
        os.close(writing)
        assert json.loads(text.result())["total"] == 1493
