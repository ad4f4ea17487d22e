"""The hash that a page can work out at once, with no WebCrypto. static/lib/hash.js is its twin."""


def short_hash(text: str) -> int:
    """FNV-1a over UTF-16 units, from 0 to 2**32. Links depend on it, so it can never change."""
    value = 0x811C9DC5
    # This codec is built in, so an export's Python has it. It begins with a byte order mark.
    for unit in memoryview(text.encode("utf-16")).cast("H")[1:]:
        value = (value ^ unit) * 0x01000193 % 2**32
    return value
