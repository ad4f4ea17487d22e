from pathlib import Path

from codebreaker.web.export import licences, runtime
from tests.host import FOLDER


def test_an_export_has_every_licence_in_full(exported):
    text = (exported / FOLDER / "licences.txt").read_text("utf-8-sig")
    copies = Path(licences.__file__).with_name("licence_texts").iterdir()
    for file in (Path(__file__).parents[3] / "LICENSE", *copies):
        assert file.read_text("utf-8") in text, file.name
    for holder in ("Project Nayuki", "Eric Wendelin"):
        section = " ".join(text.partition(holder)[2].partition("====")[0].lower().split())
        assert section.endswith("dealings in the software.")


def test_the_licences_were_gathered_for_this_runtime():
    """Another Pyodide may link other libraries. Its `sys.builtin_module_names`, its `sysconfig`
    (MODLIBS) and its Makefile.envs tell which. Bring licence_texts/ up to date, and then this."""
    assert runtime.PYODIDE.version == "314.0.8"
