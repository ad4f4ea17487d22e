"""A program loads one tiny kernel, as the solver loads its own."""

import errno
import importlib
import io
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

import pytest

import codebreaker
from codebreaker.solver.kernels import cache

PROGRAM = """
from codebreaker.solver.kernels.jit import kernel

@kernel
def triple(number: int) -> int:
    return 3 * number

print(triple(14))
"""
SMALL_FILES_ONLY = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))"
COMPILING = "Compiling the solver. This takes up to 30 seconds, once."


def usual_environment(home):
    return {name: value for name, value in os.environ.items() if "CACHE" not in name} | {
        "HOME": str(home)
    }


class Program:
    def __init__(self, folder):
        self.folder, self.source = folder, folder / "program.py"

    def start(self, before="", prints="42"):
        """Runs it in a new process to a right answer and a clean exit, and returns its notices."""
        # With -B, a limit on the size of files cannot cut short Python's own bytecode.
        done = subprocess.run(
            [sys.executable, "-B", "-c", f"{before}\nimport program"],
            cwd=self.folder,
            env=usual_environment(self.folder / "home"),
            capture_output=True,
            text=True,
        )
        assert (done.returncode, done.stdout) == (0, f"{prints}\n"), done.stderr
        return done.stderr.splitlines()

    def load(self, prints="42", home="home", stderr=io.StringIO):
        """As `start`, but in this process, which has already paid for importing Numba."""
        cache._tell_once.cache_clear()
        with (
            mock.patch.dict(os.environ, usual_environment(self.folder / home), clear=True),
            mock.patch("numba.config.CACHE_DIR", ""),
            mock.patch("sys.path", [str(self.folder), *sys.path]),
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(stderr()) as err,
        ):
            importlib.import_module("program")
        del sys.modules["program"]
        assert out.getvalue() == f"{prints}\n"
        return err.getvalue().splitlines() if err else []

    def cached(self, ending):
        (path,) = self.folder.rglob(f"*{ending}")
        return path


@pytest.fixture
def program(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    return Program(tmp_path)


@pytest.fixture(scope="module")
def folder_after_a_start(tmp_path_factory):
    folder = tmp_path_factory.mktemp("started")
    (folder / "program.py").write_text(PROGRAM)
    assert Program(folder).start() == [COMPILING]
    return folder


@pytest.fixture
def started(folder_after_a_start, tmp_path):
    """A program whose kernel is in the cache beside it."""
    return Program(shutil.copytree(folder_after_a_start, tmp_path / "copy"))


def with_zeroed_machine_code(content):
    """Still a sound pickle, so that nothing but a checksum can tell."""
    start = content.index(b"\x7fELF" if sys.platform == "linux" else b"\xcf\xfa\xed\xfe") + 64
    return content[:start] + bytes(512) + content[start + 512 :]


@pytest.mark.parametrize(
    ("ending", "damage"),
    [
        pytest.param(".nbi", lambda content: b"", id="empty index"),
        pytest.param(".nbi", lambda content: content.replace(b".nbc", bytes(4)), id="zeroed index"),
        pytest.param(".nbc", lambda content: content[: len(content) // 2], id="half the code"),
        pytest.param(".nbc", with_zeroed_machine_code, id="zeroed code"),
    ],
)
def test_a_damaged_file_is_compiled_again_and_replaced(started, ending, damage):
    path = started.cached(ending)
    path.write_bytes(damage(path.read_bytes()))
    assert started.load() == [COMPILING]
    assert started.load() == []


def test_loading_a_kernel_does_not_set_up_the_compiler(started):
    report = "import atexit, sys; atexit.register(lambda: print('numba.np.linalg' in sys.modules))"
    assert started.start(report, prints="42\nFalse") == []
    started.cached(".nbc").unlink()
    assert started.start(report, prints="42\nTrue") == [COMPILING]


def test_a_read_only_package_is_cached_in_the_users_folder(program):
    (program.folder / "__pycache__").touch()
    assert program.load() == [COMPILING]
    assert program.load() == []


def test_with_no_folder_to_write_in_the_kernel_runs_and_says_so(program):
    (program.folder / "__pycache__").touch()
    compiling, not_kept = program.load(home="program.py")
    assert compiling == COMPILING
    assert "cannot be kept (no cache folder can be written)" in not_kept


def test_a_write_that_fails_is_reported_and_leaves_no_old_code_in_use(started):
    old_index = started.cached(".nbi").read_bytes()
    started.source.write_text(PROGRAM.replace("3 *", "4 *"))
    compiling, not_kept = started.start(SMALL_FILES_ONLY, prints="56")
    assert compiling == COMPILING
    assert "cannot be kept (File too large)" in not_kept
    # The new index was small enough to be written, and it names the old code's file.
    assert started.cached(".nbi").read_bytes() != old_index
    assert started.load(prints="56") == [COMPILING]


def test_an_edit_to_any_kernel_makes_the_others_compile_again(started):
    package = started.folder / "codebreaker"
    leave_out = shutil.ignore_patterns("__pycache__", "books", "web")
    shutil.copytree(Path(codebreaker.__file__).parent, package, ignore=leave_out)
    assert started.start() == []
    with (package / "solver" / "kernels" / "slices.py").open("a") as source:
        source.write("# An edit.\n")
    assert started.start() == [COMPILING]


def test_a_notice_that_cannot_be_written_does_not_stop_the_kernel(program):
    class FullDisk(io.StringIO):
        def write(self, _):
            raise OSError(errno.ENOSPC, "No space left on device")

    program.load(stderr=FullDisk)
    assert program.load() == []


def test_with_no_standard_error_the_notice_stays_out_of_the_output(program):
    assert program.load(stderr=lambda: None) == []
