import hashlib

import pytest

from tests.released.recording import FOLDER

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
