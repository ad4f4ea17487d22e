import os
from pathlib import Path

import pytest

from codebreaker import InputError
from codebreaker.web.export.folder import LIST, write

FIRST = {"index.html": b"1", "static/1/main.js": b"1"}
SECOND = {"index.html": b"2", "static/2/main.js": b"2"}


def held(folder):
    found = (path for path in folder.rglob("*") if path.name != LIST)
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in found
        if path.is_file() or not any(path.iterdir())
    }


def test_a_new_export_replaces_the_old_and_leaves_what_its_owner_added(tmp_path):
    write(tmp_path, FIRST)
    (tmp_path / "CNAME").write_bytes(b"mine")
    write(tmp_path, SECOND)
    assert held(tmp_path) == SECOND | {"CNAME": b"mine"}


def test_a_folder_or_a_file_that_no_export_wrote_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    for target, cause in (
        ("", "not an export"),
        ("notes.txt", "a file"),
        ("notes.txt/a", "a file"),
    ):
        with pytest.raises(InputError, match=cause):
            write(tmp_path / target, FIRST)
    site = tmp_path / "site"
    write(site, FIRST)
    (site / "404.html").write_bytes(b"mine")
    with pytest.raises(InputError, match="in the way"):
        write(site, SECOND | {"404.html": b"ours"})
    assert held(site) == FIRST | {"404.html": b"mine"}


def test_the_list_cannot_name_a_file_outside_its_folder(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    write(tmp_path / "site", FIRST)
    with (tmp_path / "site" / LIST).open("a") as listing:
        listing.write(f"../notes.txt\n{tmp_path / 'notes.txt'}\n")
    write(tmp_path / "site", SECOND)
    assert (tmp_path / "notes.txt").read_bytes() == b"mine"


def test_no_file_is_written_in_a_private_folder_whose_permissions_windows_would_keep(
    tmp_path, monkeypatch
):
    mkdir, modes = os.mkdir, set()
    monkeypatch.setattr(os, "mkdir", lambda path, mode: modes.add(mode) or mkdir(path, mode))
    write(tmp_path, FIRST)
    assert modes == {0o777}


def test_a_full_disk_leaves_the_old_export_whole_and_no_new_folder(tmp_path, monkeypatch):
    write(tmp_path / "old", FIRST)
    write_bytes = Path.write_bytes

    def fill_up(path, content):
        if content == b"too much":
            raise OSError("No space left on device")
        write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    for name in ("old", "new"):
        with pytest.raises(OSError, match="No space"):
            write(tmp_path / name, SECOND | {"last": b"too much"})
    assert held(tmp_path) == {f"old/{name}": content for name, content in FIRST.items()}
