"""English hashtags to words, with wordsegment's counts and results but a faster search."""

from bisect import bisect_left
from functools import cache, lru_cache
from math import inf, log10
from pathlib import Path
from typing import Any

import regex

# A "#" inside a word, as in "sh#t", starts no hashtag.
HASHTAGS = regex.compile(r"(?<!\w)(?:#\w+)+")

# wordsegment's own settings.
CORPUS_SIZE = 1024908267229.0
LONGEST_WORD = 24
CHUNK_LETTERS = 250
OVERLAP_WORDS = 5

UNKNOWN_WORD_SCORES = [log10(10.0 / (CORPUS_SIZE * 10**size)) for size in range(LONGEST_WORD + 1)]

# A way to read some letters: its log probability, its first word, and the reading of the rest.
Reading = tuple[float, str, Any]


def split_hashtags(text: str) -> str:
    return HASHTAGS.sub(lambda hashtags: _split(hashtags[0]), text) if "#" in text else text


def _split(hashtags: str) -> str:
    parts = hashtags.replace("#", " ").replace("_", " ").split()
    # The counts know only a to z, so a part with other letters stays as it is.
    return " ".join(" ".join(segment(part.lower())) if part.isascii() else part for part in parts)


def segment(letters: str) -> list[str]:
    """What `wordsegment.segment` gives for lower-case letters and digits."""
    words: list[str] = []
    for start in range(0, len(letters), CHUNK_LETTERS):
        # A chunk may end inside a word, so its last words are read again with the next.
        overlap = "".join(words[-OVERLAP_WORDS:])
        words[-OVERLAP_WORDS:] = _likeliest_words(overlap + letters[start : start + CHUNK_LETTERS])
    if len(words) > OVERLAP_WORDS:
        words[-OVERLAP_WORDS:] = _likeliest_words("".join(words[-OVERLAP_WORDS:]))
    return words


def frequency(word: str) -> float:
    """How often a lower-case word occurs in wordsegment's corpus."""
    return word_counts().get(word, 0)


@lru_cache(maxsize=16384)
def _likeliest_words(letters: str) -> tuple[str, ...]:
    """Viterbi search from the right."""
    counts = word_counts()
    size = len(letters)
    readings: list[list[Reading]] = [[] for _ in letters]  # readings[i] are those of letters[i:]
    best: list[Reading] = [(0.0, "", None)] * (size + 1)

    for start in reversed(range(size)):
        # No counted pair ends in an unknown word, so only the best of those can matter.
        best_unknown: Reading = (-inf, "", None)
        for end in range(start + 1, min(start + LONGEST_WORD, size) + 1):
            word, rest = letters[start:end], best[end]
            if count := counts.get(word):
                probability = count / CORPUS_SIZE
                if end < size and (pairs := _followers(word)):
                    rest = _best_after(probability, pairs, readings[end])
                readings[start].append((log10(probability) + rest[0], word, rest))
            elif (score := UNKNOWN_WORD_SCORES[end - start] + rest[0]) >= best_unknown[0]:
                best_unknown = (score, word, rest)
        readings[start].append(best_unknown)
        best[start] = max(readings[start])

    words = []
    _, word, rest = best[0]
    while rest:
        words.append(word)
        _, word, rest = rest
    return tuple(words)


def _best_after(probability: float, pairs: dict[str, float], readings: list[Reading]) -> Reading:
    """The best reading after a word. A counted pair replaces the next word's own probability."""
    best: Reading = (-inf, "", None)
    for reading in readings:
        _, word, rest = reading
        if word in pairs:
            reading = (log10(pairs[word] / CORPUS_SIZE / probability) + rest[0], word, rest)
        if reading > best:
            best = reading
    return best


@cache
def word_counts() -> dict[str, float]:
    from wordsegment import Segmenter

    fields = Path(Segmenter.UNIGRAMS_FILENAME).read_text(encoding="utf-8").split()
    return dict(zip(fields[::2], map(float, fields[1::2]), strict=True))


def pair_counts() -> dict[str, float]:
    """Return how often each pair of words occurs. A space stands between the two."""
    return {f"{a} {b}": float(count) for a, b, count in map(str.split, _pair_lines())}


@cache
def _followers(word: str) -> dict[str, float]:
    """Return how often each word follows a counted one. Parsing all pairs would delay the start."""
    lines = _pair_lines()
    found = lines[bisect_left(lines, f"{word} ") : bisect_left(lines, f"{word}!")]
    return {second: float(count) for _, second, count in map(str.split, found)}


@cache
def _pair_lines() -> list[str]:
    from wordsegment import Segmenter

    lines = Path(Segmenter.BIGRAMS_FILENAME).read_text(encoding="utf-8").splitlines()
    # By the first word only: where a pair is listed twice, the later line must stay the later.
    return sorted(lines, key=lambda line: line[: line.index(" ") + 1])
