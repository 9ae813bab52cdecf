"""Mends offensive words whose letters were starred, dropped, doubled or swapped."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property

import regex

from keras_offmask.languages import LANGUAGES

# One star at the end is a footnote or a correction, and so no part of the word.
WORD = regex.compile(r"\w++(?:\*++\w++)*+(?:\*{2,}+)?")
LOWEST_SCORE = 0.55
WORD_LENGTHS = range(3, 20)


class Respeller:
    """Learns the offensive words from a model's scores.

    A starred word can be nothing else, so it is mended in every language. Any other slip may be a
    word of its own, so it is mended only where the language has a dictionary that lacks it.
    """

    def __init__(self, scores: Mapping[str, float], language: str) -> None:
        self._scores, self._dictionary = scores, LANGUAGES[language].dictionary

    def __call__(self, cleaned: str) -> str:
        words = [cleaned.lower()] if cleaned.isalpha() else WORD.findall(cleaned.lower())
        if "*" not in cleaned and self.word_of_slip.keys().isdisjoint(words):
            return cleaned
        return WORD.sub(self._mended, cleaned)

    def _mended(self, found: regex.Match) -> str:
        word = found[0]
        if "*" in word:
            return self._unstarred(word.lower()) or word
        mended = self.word_of_slip.get(word.lower())
        if not mended or not self._dictionary or self._dictionary.has_word(word):
            return word
        return word if word.istitle() else mended  # A capital may well mark a name.

    def _unstarred(self, word: str) -> str | None:
        if not word.replace("*", "").isalpha() or len(word) not in WORD_LENGTHS:
            return None
        # People lose count of a run of stars, so try it one longer too.
        fitting = [
            known
            for shape in {word, word.replace("**", "***", 1)}
            for known in self.by_start_and_length.get((shape[0], len(shape)), ())
            if all(sign in ("*", letter) for sign, letter in zip(shape, known, strict=True))
        ]
        return max(fitting, key=self._offence, default=None)

    def _offence(self, word: str) -> tuple[float, str]:
        return self._scores[word], word

    @cached_property
    def offensive(self) -> list[str]:
        """The least offensive first."""
        words = [
            word
            for word, score in self._scores.items()
            if score >= LOWEST_SCORE and len(word) in WORD_LENGTHS and word.isalpha()
        ]
        return sorted(words, key=self._offence)

    @cached_property
    def by_start_and_length(self) -> dict[tuple[str, int], list[str]]:
        words = defaultdict(list)
        for word in self.offensive:
            words[word[0], len(word)].append(word)
        return words

    @cached_property
    def word_of_slip(self) -> dict[str, str]:
        if not (dictionary := self._dictionary):
            return {}
        # Several training texts hold each of these, so they are words too.
        listed = set(WORD.findall(" ".join(self._scores)))
        # Where two words share a slip, the more offensive comes later and wins.
        return {
            slip: word
            for word in self.offensive
            if len(word) >= dictionary.shortest_word
            and self._scores[word] >= dictionary.lowest_score
            for slip in _slips(word, len(word) >= dictionary.shortest_to_drop_from)
            if slip not in listed
        }


def _slips(word: str, with_drops: bool) -> Iterator[str]:
    """None moves the first letter or drops the last, as that mostly gives another word."""
    for place in range(1, len(word) - 1):
        before, letter, after = word[:place], word[place], word[place + 1 :]
        yield before + after[0] + letter + after[1:]
        yield before + letter * 2 + after
        if with_drops:
            yield before + after
