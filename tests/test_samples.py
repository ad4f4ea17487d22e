"""What a release stored or linked still means the same. The browser tests open the samples."""

import hashlib
import json
from pathlib import Path

import pytest

from codebreaker import Puzzle, Rules
from tests.cli.terminal import codebreaker

FOLDER = Path(__file__).parent / "data/released-v1"
SEEDS = ["42", "042", "daily-2026-03-29", " Misty  OTTER ", "cafe\u0301", "Stra\xdfe", "\U0001f9a6"]
HASHES = {
    "export.json": "c50ef0e03faa19e9dffee716d41aa8a65d5986e6210b385dff28ee20a1d953ad",
    "local-storage.json": "4003c300ddc654f86a3a5a5a0024c80a951e5622a18d1b73b422f62b701261bb",
    "session-storage.json": "8a6964c493054f1a1cda752227358971d22e7a41cdb6d2c8864eff61bb6d439f",
}


@pytest.mark.parametrize("name", HASHES)
def test_a_sample_of_stored_data_is_never_edited(name):
    """Players' browsers hold data like this, so it is the page that must adapt."""
    text = (FOLDER / name).read_text("utf-8")
    assert hashlib.sha256(text.encode()).hexdigest() == HASHES[name]


def test_a_seed_hides_the_secret_that_it_did():
    for game, secrets in json.loads((FOLDER / "secrets.json").read_bytes()).items():
        variant, rules = game.split()
        found = [Puzzle(variant, Rules.parse(rules), seed).secret for seed in SEEDS]
        assert found == secrets.split()


def test_a_tree_that_was_written_then_is_still_checked():
    status, out, _ = codebreaker(f"check '{FOLDER / 'tree.json'}' --json")
    assert (status, json.loads(out)["total"]) == (0, 1493)
