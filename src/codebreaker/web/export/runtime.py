"""Pyodide, and the package as Pyodide compiles it for itself."""

import hashlib
import json
import shutil
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import qrcodegen

import codebreaker
from codebreaker.calls.registry import CALLS
from codebreaker.solver.best import DEFAULT_GAMES
from codebreaker.solver.book import GZIP
from codebreaker.web.export import npm
from codebreaker.web.export.licences import licences_file

PYODIDE = npm.Package(
    "Pyodide",
    "pyodide",
    "314.0.8",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)

# Pyodide starts with an event loop and a package installer, which the game never uses. These take
# their places, and spare a start some 60 modules. They still import the two JavaScript objects that
# the originals do, because Pyodide takes a snapshot only if it finds them.
_STAND_INS = {
    "asyncio.py": "",
    "pyodide/__init__.py": """
import sys
from pyodide_js._api import scheduleCallback
__path__ += [f"{folder}/pyodide" for folder in sys.path]
""",
    "pyodide/_package_loader.py": """
from pathlib import Path
from pyodide_js import loadedPackages
SITE_PACKAGES = DSO_DIR = Path("/lib")
def init_loaded_packages(): pass
""",
}
# Bytecode belongs to one version of Python, so the runtime itself has to write it. It is smaller
# without debug ranges: a traceback then names its lines, but not their columns.
_RUN_PACK = """
import { loadPyodide } from "./package/pyodide.mjs";
process.on("uncaughtException", (error) => (console.error(error.message), process.exit(1)));
const pyodide = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1", PYTHONPATH: "/slim" },
  fsInit(disk) {
    disk.mkdirTree("/slim/pyodide");
    const standIns = Object.entries(JSON.parse(process.argv[2]));
    for (const [name, source] of standIns) disk.writeFile(`/slim/${name}`, source);
  },
});
pyodide.mountNodeFS("/home/pyodide/codebreaker", process.argv[1]);
pyodide.mountNodeFS("/out", process.cwd());
pyodide.runPython("import sys; sys.path.append('/out')"); // qrcodegen is copied there.
pyodide.runPython("from codebreaker.web.export import pack; pack.main('/out/python.pack')");
"""


@dataclass(frozen=True)
class Runtime:
    """Its files and their licences, by their paths in the site, and what the worker is told."""

    files: dict[str, bytes]
    description: dict[str, object]


def _gzipped(file: Path) -> bytes:
    """A `memLevel` below the usual makes shorter blocks, which suit these mixed contents."""
    packer = zlib.compressobj(level=9, wbits=GZIP, memLevel=6)
    return packer.compress(file.read_bytes()) + packer.flush()


def build(report: Callable[[str], None]) -> Runtime:
    """Everything that a browser needs to run the calls. `report` is told each step."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        report(f"Fetching Pyodide {PYODIDE.version}")
        npm.fetch(PYODIDE, folder)
        report("Compiling the game for the browser")
        shutil.copy(qrcodegen.__file__, folder)
        package = str(Path(codebreaker.__file__).parent)
        script = ["--input-type=module", "--eval", _RUN_PACK]
        run = npm.run("node", [*script, "--", package, json.dumps(_STAND_INS)], folder)
        if run.returncode:
            raise npm.ExportError(f"The game could not be compiled: {run.stderr[-600:]}")
        report("Compressing")
        lock = json.loads((folder / "package/pyodide-lock.json").read_bytes())
        # Many hosts do not compress these two, or do not know the types of .mjs and .wasm files.
        contents = {
            "loader.js": (folder / "package/pyodide.mjs").read_bytes(),
            "glue.js": (folder / "package/pyodide.asm.mjs").read_bytes(),
            "wasm.bin": _gzipped(folder / "package/pyodide.asm.wasm"),
            "python.bin": _gzipped(folder / "python.pack"),
        }
    paths = {
        name: f"runtime/{hashlib.sha256(content).hexdigest()[:12]}-{name}"
        for name, content in contents.items()
    }
    return Runtime(
        files={paths[name]: contents[name] for name in paths}
        | {"licences.txt": licences_file(PYODIDE.version)},
        description={Path(name).stem: path for name, path in paths.items()}
        | {"size": len(contents["wasm.bin"]) + len(contents["python.bin"]), "build": lock["info"]}
        | {"searches": [name for name, call in CALLS.items() if call.lane == "search"]}
        | {"default_rules": [str(rules) for rules in DEFAULT_GAMES]},
    )
