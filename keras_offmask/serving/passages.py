"""Cuts a text into pieces that join up to it, in time that grows only as the text does."""

import re
from collections.abc import Sequence
from itertools import pairwise

# The gap after a sentence. The look-behind makes a run of dots one attempt, and not one a dot.
SENTENCE_END = re.compile(r"(?<![.!?؟…])[.!?؟…]++[\"'”»)]*+\s++|\n\s*+")
PASSAGE_WORDS = 40
WORDS = re.compile(rf"(?:\S++\s*+){{1,{PASSAGE_WORDS}}}")


def sentences(text: str, most: int) -> list[str]:
    """Return the sentences, each with the space after it. Past `most`, neighbours share a piece."""
    return _cut(text, _sentence_starts(text), most)


def passages(text: str, most: int) -> list[str]:
    """As `sentences`, but a long sentence is cut too, since some people write no full stops."""
    bounds = pairwise([*_sentence_starts(text), len(text)])
    return _cut(text, [x.start() for span in bounds for x in WORDS.finditer(text, *span)], most)


def _sentence_starts(text: str) -> list[int]:
    first = len(text) - len(text.lstrip())
    ends = (match.end() for match in SENTENCE_END.finditer(text, first))
    return [first, *(end for end in ends if end < len(text))]


def _cut(text: str, starts: Sequence[int], most: int) -> list[str]:
    step = max(len(starts) - 1, 0) // most + 1
    return [text[start:end] for start, end in pairwise([0, *starts[step::step], len(text)])]
