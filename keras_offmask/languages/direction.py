"""Which way a text runs on a page."""

from collections.abc import Iterable

import regex


def direction_of(words: Iterable[str]) -> str:
    # Not dir="auto", which a Persian tweet's leading @handle would turn left to right.
    words = [word for word in words if not word.startswith(("@", "http"))]
    rightward = sum(bool(regex.search(r"\p{Arabic}|\p{Hebrew}", word)) for word in words)
    return "rtl" if rightward and 2 * rightward >= len(words) else "ltr"
