from tests.browser.conftest import keeps_pages, launch, new_player

__all__ = ["keeps_pages", "launch", "new_player"]
