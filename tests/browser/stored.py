"""Samples of what version 1 stores. Every later release must open them, so never edit them."""

import json
from pathlib import Path

_FOLDER = Path(__file__).parents[1] / "data/stored-v1"
EXPORT = _FOLDER / "export.json"
LOCAL = json.loads((_FOLDER / "local.json").read_text())
SESSION = json.loads((_FOLDER / "session.json").read_text())
WON = LOCAL["result:won"]
