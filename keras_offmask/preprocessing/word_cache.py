"""Keeps the ids and scores of words, so that a text needs little more than look-ups."""

from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np

MOST_REMEMBERED = 2_000_000  # characters
# A scored text is an array of these. As bytes, its words join quickly and need no collecting.
TOKEN = np.dtype([("id", np.int32), ("score", np.float64), ("starts_word", bool)], align=True)


class WordCache:
    """Remembers the words that were worked out lately. Threads may share it."""

    def __init__(self) -> None:
        self._known: dict[str, bytes] = {}
        self._characters = 0

    def joined(
        self, texts: Sequence[Sequence[str]], work_out: Callable[[list[str]], list[bytes]]
    ) -> list[np.ndarray]:
        """Return the `TOKEN`s of texts that are given as lists of words."""
        if self._characters > MOST_REMEMBERED:  # A new dict, as another thread may read the old.
            self._known, self._characters = {}, 0
        known = self._known
        if new := list({word for word in chain.from_iterable(texts) if word not in known}):
            known.update(zip(new, work_out(new), strict=True))
            self._characters += sum(map(len, new))
        return [np.frombuffer(b"".join(map(known.__getitem__, words)), TOKEN) for words in texts]
