"""Mends offensive words that have a letter dropped, starred or swapped with its neighbour."""

from collections.abc import Callable, Iterator, Mapping

import regex

WORD = regex.compile(r"\w+(?:\*\w+)?")
LOWEST_SCORE = 0.55
WORD_LENGTHS = range(4, 20)


class Respeller:
    """Learns the words from a model's scores, and leaves alone every word that they list.

    `is_common` names further words to leave, as a small corpus lacks many everyday ones.
    """

    def __init__(self, scores: Mapping[str, float], is_common: Callable[[str], bool]) -> None:
        known = set(WORD.findall(" ".join(scores)))
        offensive = [
            word
            for word, score in scores.items()
            if score >= LOWEST_SCORE and len(word) in WORD_LENGTHS and word.isalpha()
        ]
        # Where two words share a slip, the more offensive comes later and wins.
        self._word_of = {
            slip: word
            for word in sorted(offensive, key=lambda word: (scores[word], word))
            for slip in _slips(word)
            if slip not in known
        }
        self._is_common = is_common

    def __call__(self, cleaned: str) -> str:
        return WORD.sub(lambda word: self._mended(word[0]), cleaned)

    def _mended(self, word: str) -> str:
        mended = self._word_of.get(word.lower())
        return word if mended is None or self._is_common(word) else mended


def _slips(word: str) -> Iterator[str]:
    for place in range(len(word)):
        before, letter, after = word[:place], word[place], word[place + 1 :]
        yield before + after
        yield before + "*" + after
        yield before + after[:1] + letter + after[1:]
