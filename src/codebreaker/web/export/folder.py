"""Putting an export in its folder. Only files that an export wrote are ever replaced or removed."""

import shutil
from pathlib import Path
from uuid import uuid4

from codebreaker.game.errors import InputError, quote

LIST = ".codebreaker-export"
"""Names the files of the export that is in a folder, one a line."""


def written_in(folder: Path) -> set[str]:
    """What an earlier export wrote there. Raises `InputError` if the folder is someone else's."""
    if (folder / LIST).is_file():
        listed = set((folder / LIST).read_text("utf-8").splitlines())
        return listed & {path.relative_to(folder).as_posix() for path in folder.rglob("*")}
    for path in (folder, *folder.parents):
        if path.exists() and not path.is_dir():
            raise InputError(f"{quote(path)} is a file, and an export needs a folder.")
    if folder.exists() and any(folder.iterdir()):
        raise InputError(
            f"{quote(folder)} is not empty, and is not an export. Name a new or empty folder."
        )
    return set()


def write(folder: Path, files: dict[str, bytes]) -> None:
    """Write every file aside, and only then move them in, in order. A full disk changes nothing."""
    old = written_in(folder)
    for name in files.keys() - old:
        if (folder / name).exists():
            raise InputError(f"{quote(folder / name)} is in the way, and no export wrote it.")
    is_new = not folder.exists()
    # Not `tempfile`: its folders are private, and on Windows a file stays so when it is moved out.
    aside = folder / f".writing-{uuid4().hex}"
    aside.mkdir(parents=True)
    try:
        # Listed first, so that an export that is killed halfway can be run again.
        _move_in(aside, folder, {LIST: _listing(old | files.keys()), **files})
    except BaseException:
        shutil.rmtree(folder if is_new else aside)
        raise
    aside.rmdir()
    for name in old - files.keys():
        _remove(folder, name)
    (folder / LIST).write_bytes(_listing(set(files)))


def _listing(names: set[str]) -> bytes:
    return "".join(f"{name}\n" for name in sorted(names)).encode()


def _move_in(aside: Path, folder: Path, files: dict[str, bytes]) -> None:
    for number, content in enumerate(files.values()):
        (aside / str(number)).write_bytes(content)
    for number, name in enumerate(files):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (aside / str(number)).replace(folder / name)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    for parent in Path(name).parents[:-1]:
        if not any((folder / parent).iterdir()):
            (folder / parent).rmdir()
