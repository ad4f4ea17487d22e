"""What a release stored or linked still means the same. The browser tests open the samples."""

import hashlib
import json
from pathlib import Path

import pytest

from codebreaker import Puzzle, Rules
from tests.cli.terminal import codebreaker

FOLDER = Path(__file__).parent / "data/released-v1"
SEEDS = ["42", "042", "daily-2026-03-29", " Misty  OTTER ", "cafe\u0301", "Stra\xdfe", "\U0001f9a6"]
# How each one's SHA-256 begins.
HASHES = {
    "released-v1/export.json": "c50ef0e03faa19e9dffee716d41aa8a6",
    "released-v1/local-storage.json": "4003c300ddc654f86a3a5a5a0024c80a",
    "released-v1/session-storage.json": "8a6964c493054f1a1cda752227358971",
    "released-v2/export.json": "3c9bf2d1b8c6a5a9616aa2942e7fe343",
    "released-v2/links.json": "e2d5361b9b705c2403eccd368700b081",
    "released-v2/local-storage.json": "b246169964e3e6b36622574677fabe6e",
    "released-v2/long-record.json": "584a587f8bab711aeddacfa2f434ea1b",
    "released-v2/session-storage.json": "5986aba8770a452db7adcbf206c2f66f",
}


@pytest.mark.parametrize("name", HASHES)
def test_a_sample_of_stored_data_is_never_edited(name):
    """Players' browsers hold data like this, so it is the page that must adapt."""
    text = (FOLDER.parent / name).read_text("utf-8")
    assert hashlib.sha256(text.encode()).hexdigest().startswith(HASHES[name])


def test_a_seed_hides_the_secret_that_it_did():
    for game, secrets in json.loads((FOLDER / "secrets.json").read_bytes()).items():
        variant, rules = game.split()
        found = [Puzzle(variant, Rules.parse(rules), seed).secret for seed in SEEDS]
        assert found == secrets.split()


def test_a_tree_that_was_written_then_is_still_checked():
    status, out, _ = codebreaker(f"check '{FOLDER / 'tree.json'}' --json")
    assert (status, json.loads(out)["total"]) == (0, 1493)
