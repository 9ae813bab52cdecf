"""Chooses the comments that are most worth labelling, from a stream of any length."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from xxhash import xxh3_64_intdigest

from keras_offmask.corpora.corpus import AT_RANDOM, PICKED
from keras_offmask.errors import OffmaskError
from keras_offmask.inference.model import Model
from keras_offmask.inference.ready import load
from keras_offmask.preprocessing.preprocessor import as_texts
from keras_offmask.support.grouping import grouped

MOST_PICKED = 20_000
RANDOM_SHARE = 0.2
# So many of the most doubtful texts are kept for each one that is wanted, to choose varied ones.
CANDIDATES_A_PICK = 6
# Two texts are near-copies if this share of their words together is in both.
NEAR_COPY = 0.6
LONGEST_COMPARED = 2000  # characters
WORD = re.compile(r"[^\W\d_]+|[^\x00-\u206f]")  # Or a sign such as an emoji.


class Candidate(NamedTuple):
    merit: float
    row: int
    text: str


def pick(
    model: Model | str | Path,
    texts: Iterable[str],
    count: int = 300,
    *,
    skip: Iterable[str] = (),
    seed: int = 42,
) -> pd.DataFrame:
    """Return a sheet with `row` (from 1), `text`, an empty `label` and `picked_as`, shuffled.

    A fifth of its rows are "random", and show the real mix. The others are "doubtful": drawn by the
    model's doubt, and no near-copies of each other. No text is one of those to `skip`.

    >>> pick("ready", comments["text"], 300).to_excel("sheet.xlsx")  # doctest: +SKIP
    """
    if not 1 <= count <= MOST_PICKED:
        raise OffmaskError(f"--count must be from 1 to {MOST_PICKED:,}, not {count:,}.")
    model = model if isinstance(model, Model) else load(model)
    skipped = {_hash(_words(text), seed) for text in as_texts(skip)}
    at_random, doubtful = _Best(count), _Best(CANDIDATES_A_PICK * count)
    first, rng = 1, np.random.default_rng(seed)
    for chunk in grouped(texts if isinstance(texts, Iterator) else as_texts(texts), lambda _: 1):
        chunk = as_texts(chunk)
        # With this noise, the top texts are a draw in proportion to their doubt. The most doubtful
        # alone would never show the model where it is sure and wrong.
        doubts = (_log_doubts(model, chunk) + rng.gumbel(size=len(chunk))).tolist()
        for row, (text, doubt) in enumerate(zip(chunk, doubts, strict=True), first):
            if (words := _words(text)) and (key := _hash(words, seed)) not in skipped:
                at_random.offer(key, Candidate(key, row, text))
                if doubt > doubtful.floor:
                    doubtful.offer(_family(words), Candidate(doubt, row, text))
        first += len(chunk)
    if not (drawn := at_random.ranked()):
        raise OffmaskError("There is no text to pick: all are empty, or labelled already.")

    share = round(RANDOM_SHARE * count)
    chosen = _varied(doubtful.ranked(), drawn[:share], count - share)
    # Where too few texts are distinct enough, more random ones fill the sheet.
    taken = {_hash(_words(x.text), seed) for x in chosen}
    drawn = [x for x in drawn if x.merit not in taken][: count - len(chosen)]
    rows = [
        (x.row, x.text, "", kind)
        for kind, own in ((AT_RANDOM, drawn), ("doubtful", chosen))
        for x in own
    ]
    sheet = pd.DataFrame(rows, columns=["row", "text", "label", PICKED])
    return sheet.sample(frac=1, random_state=seed, ignore_index=True)


class _Best:
    """Keeps the `size` candidates of most merit, and only one for each key."""

    def __init__(self, size: int) -> None:
        self._size, self.floor = size, -np.inf
        self._kept: dict[int, Candidate] = {}

    def offer(self, key: int, candidate: Candidate) -> None:
        earlier = self._kept.get(key)
        if candidate.merit > (earlier.merit if earlier else self.floor):
            self._kept[key] = candidate
        if len(self._kept) > 2 * self._size:
            best = heapq.nlargest(self._size, self._kept.items(), key=lambda item: item[1])
            self._kept, self.floor = dict(best), best[-1][1].merit

    def ranked(self) -> list[Candidate]:
        return heapq.nlargest(self._size, self._kept.values())


def _log_doubts(model: Model, texts: Sequence[str]) -> np.ndarray:
    """Doubt is p(1 - p) for the likeliest label. A text that the model cannot read has none."""
    answers = model.answers(texts)
    surest = np.max([answers[name] for name in model.outputs[0].probability_columns], axis=0)
    return np.where(pd.isna(answers["prediction"]), -np.inf, np.log(surest * (1 - surest) + 1e-9))


def _words(text: str) -> list[str]:
    return WORD.findall(text[:LONGEST_COMPARED].casefold())


def _hash(words: Sequence[str], seed: int = 0) -> int:
    return xxh3_64_intdigest(" ".join(words).encode(errors="replace"), seed)


def _family(words: Sequence[str]) -> int:
    """Near-copies mostly share this number, so a flood of them takes few places."""
    return min(map(_hash, pairwise(words))) if len(words) > 1 else _hash(words)


def _varied(ranked: Sequence[Candidate], taken: Sequence[Candidate], count: int) -> list[Candidate]:
    """Take candidates in order, first those that bring new words. Never take a near-copy."""
    sizes: list[int] = []
    holders: dict[str, list[int]] = defaultdict(list)

    def note(words: set[str]) -> None:
        for word in words:
            holders[word].append(len(sizes))
        sizes.append(len(words))

    def is_near_copy(words: set[str]) -> bool:
        shared = Counter(other for word in words for other in holders.get(word, ()))
        return any(n >= NEAR_COPY * (len(words) + sizes[other] - n) for other, n in shared.items())

    for candidate in taken:
        note(set(_words(candidate.text)))
    chosen: list[Candidate] = []
    for fewest_new_words in 2, 0:
        for candidate in ranked:
            words = set(_words(candidate.text))
            is_new = sum(word not in holders for word in words) >= fewest_new_words
            if len(chosen) < count and is_new and not is_near_copy(words):
                chosen.append(candidate)
                note(words)
    return chosen
