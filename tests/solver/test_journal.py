from pathlib import Path

from codebreaker.game.rules import Rules
from codebreaker.solver.kernels.drivers.journal import Fact, Journal, journal_path


def test_the_strongest_recorded_fact_is_read_back(tmp_path):
    path = tmp_path / "new" / "journal"
    one, other = Journal(path), Journal(path)
    one.record(b"a", Fact(12, solved=True))
    other.record(b"a", Fact(12, solved=False))
    other.record(b"b", Fact(30, solved=False))
    one.record(b"b", Fact(29, solved=False))
    one.note(b"c", Fact(5, solved=False))
    assert list(map(Journal(path).get, (b"a", b"b", b"c"))) == [(12, True), (30, False), None]


def test_a_damaged_or_unfinished_line_is_passed_over_and_spoils_no_other(tmp_path):
    path = tmp_path / "journal"
    for shape in (b"a", b"b", b"c"):
        Journal(path).record(shape, Fact(1234, solved=True))
    path.write_bytes(b"\0\xff junk\n" + path.read_bytes().replace(b"b 1234", b"b 1235")[:-3])
    Journal(path).record(b"d", Fact(7, solved=False))
    read = list(map(Journal(path).get, (b"a", b"b", b"c", b"d")))
    assert read == [(1234, True), None, None, (7, False)]


def test_with_nowhere_to_write_it_says_so_once_and_remembers_anyway(tmp_path, capsys):
    (tmp_path / "file").touch()
    journal = Journal(tmp_path / "file" / "journal")
    journal.record(b"a", Fact(3, solved=False))
    journal.record(b"a", Fact(4, solved=True))
    assert journal.get(b"a") == (4, True)
    assert capsys.readouterr().err.count("cannot be kept") == 1


def test_other_rules_and_other_versions_of_the_solver_have_other_files(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    paths = {journal_path(Rules.parse(name)) for name in ("5x6r", "5x6r", "6x7u")}
    read = Path.read_bytes
    monkeypatch.setattr(
        Path, "read_bytes", lambda file: read(file) + b"#" * (file.stem == "search")
    )
    paths.add(journal_path(Rules.parse("5x6r")))
    assert [path.parent for path in paths] == [tmp_path / "codebreaker"] * 3
