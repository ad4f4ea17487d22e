"""The calls as routes: FastAPI validates and describes what `codebreaker.calls` answers."""
