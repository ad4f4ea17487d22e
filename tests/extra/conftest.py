from tests.browser.conftest import edition, keeps_pages, launch, new_player

__all__ = ["edition", "keeps_pages", "launch", "new_player"]
