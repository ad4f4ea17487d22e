"""Where slow work runs, so that a guess never waits for it."""
