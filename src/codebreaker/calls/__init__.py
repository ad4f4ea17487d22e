"""Everything that a page can ask: a request in, a reply out.

Requests and replies are plain dataclasses, and this folder imports the standard library only.
A call remembers nothing, and refuses by raising `InputError`.
"""
