"""The exported edition: the whole game as plain files, with `calls/` run by Pyodide."""
