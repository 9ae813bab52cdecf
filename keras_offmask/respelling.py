"""Mends offensive words that have a letter dropped, starred or swapped with its neighbour."""

from collections.abc import Callable, Iterator, Mapping

import regex

from keras_offmask.cleaning.hashtags import frequency

WORD = regex.compile(r"\w+(?:\*\w+)?")
LOWEST_SCORE = 0.55
WORD_LENGTHS = range(4, 20)
# In wordsegment's counts, "salve" and "boos" lie above this, and the usual slips below.
RAREST_ENGLISH_WORD = 400_000


class Respeller:
    """Learns the words from a model's scores, and leaves a slip that may be a word of its own.

    Such a slip is listed in `scores`, or is in the dictionary. Beyond English, `is_token` is that.
    """

    def __init__(
        self, scores: Mapping[str, float], is_token: Callable[[str], bool], language: str
    ) -> None:
        listed = set(WORD.findall(" ".join(scores)))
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
            if slip not in listed
        }
        self._is_word = _is_english_word if language == "english" else is_token

    def __call__(self, cleaned: str) -> str:
        return WORD.sub(lambda word: self._mended(word[0]), cleaned)

    def _mended(self, word: str) -> str:
        mended = self._word_of.get(word.lower())
        return word if mended is None or self._is_word(word) else mended


def _is_english_word(slip: str) -> bool:
    return frequency(slip.lower()) >= RAREST_ENGLISH_WORD


def _slips(word: str) -> Iterator[str]:
    """None moves the first letter or drops the last: that mostly gives another word."""
    for place in range(1, len(word) - 1):
        before, letter, after = word[:place], word[place], word[place + 1 :]
        yield before + "*" + after
        yield before + after[0] + letter + after[1:]
        yield before + after
