from tests.browser.conftest import browser, new_player

__all__ = ["browser", "new_player"]
