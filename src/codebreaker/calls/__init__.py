"""Everything that a page can ask: a request in, a reply out.

Requests and replies are plain dataclasses, and only `qr` imports more than the standard library.
A call remembers nothing, and refuses by raising `InputError`.
"""
