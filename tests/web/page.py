"""A page, as a browser or a chat app reads it."""

from html.parser import HTMLParser

PAGES = ["", "color", "shapes", "digits", "daily", "puzzles", "duel", "solver", "progress", "help"]
PAGES += ["friends", "learn", "dodger"]


class Page(HTMLParser):
    def __init__(self, reply):
        super().__init__()
        self.url = reply.url
        self.tags = []
        self.text = ""
        self.feed(reply.text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]

    def meta(self, name):
        return next(tag["content"] for tag in self.all("meta") if tag.get("property") == name)

    def files(self, skip=()):
        """The full address of all that the page has the browser fetch, less the `rel`s skipped."""
        linked = [tag["href"] for tag in self.all("link") if tag["rel"] not in skip]
        sources = [attributes["src"] for _, attributes in self.tags if "src" in attributes]
        return {str(self.url.join(address)) for address in linked + sources}
