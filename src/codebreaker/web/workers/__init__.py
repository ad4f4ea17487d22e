"""Where slow work runs, so that a page or a quick call never waits for it."""
