"""Keeps untrusted text harmless wherever it is shown."""

import re

# Controls, line and paragraph separators, bidirectional overrides, lone surrogates and what XML forbids.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """`text` with anything that could steer a terminal or break an encoder written as an escape."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str, limit: int = 400) -> str:
    """Printable text of bounded length with no line break, so that it cannot pose as a line of ours."""
    flat = printable(text).replace("\n", "\\n").replace("\t", " ")
    return flat if len(flat) <= limit else flat[: limit - 1] + "…"
