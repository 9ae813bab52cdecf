"""English hashtags to words, with wordsegment's counts and results but a faster search."""

from collections import defaultdict
from functools import cache, lru_cache
from math import log10
from pathlib import Path

import regex

# A "#" inside a word, as in "sh#t", starts no hashtag.
HASHTAGS = regex.compile(r"(?<!\w)(?:#\w+)+")

# wordsegment's own settings.
CORPUS_SIZE = 1024908267229.0
LONGEST_WORD = 24
CHUNK_LETTERS = 250
OVERLAP_WORDS = 5

UNKNOWN_WORD_SCORES = [log10(10.0 / (CORPUS_SIZE * 10**size)) for size in range(LONGEST_WORD + 1)]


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


@lru_cache(maxsize=16384)
def _likeliest_words(letters: str) -> tuple[str, ...]:
    """Viterbi search from the right. A score is a log probability."""
    counts, followers = _load_counts()
    size = len(letters)
    # The ways to read letters[i:], one for each first word: (score, words, score past that word).
    readings: list[list[tuple[float, tuple[str, ...], float]]] = [[] for _ in letters]
    best: list[tuple[float, tuple[str, ...], float]] = [(0.0, (), 0.0)] * (size + 1)

    for start in reversed(range(size)):
        for end in range(start + 1, min(start + LONGEST_WORD, size) + 1):
            word = letters[start:end]
            rest_score, rest, _ = best[end]
            if count := counts.get(word):
                probability = count / CORPUS_SIZE
                score = log10(probability)
                if end < size and (pair_counts := followers.get(word)):
                    # A pair that was counted replaces the next word's own probability.
                    rest_score = float("-inf")
                    for next_score, next_words, later_score in readings[end]:
                        if pair_count := pair_counts.get(next_words[0]):
                            next_score = log10(pair_count / CORPUS_SIZE / probability) + later_score
                        if next_score >= rest_score:
                            rest_score, rest = next_score, next_words
            else:
                score = UNKNOWN_WORD_SCORES[end - start]
            readings[start].append((score + rest_score, (word, *rest), rest_score))
        best[start] = max(readings[start])
    return best[0][1]


@cache
def _load_counts() -> tuple[dict[str, float], dict[str, dict[str, float]]]:
    """How often each word occurs, and how often each other word follows it."""
    from wordsegment import Segmenter

    fields = Path(Segmenter.UNIGRAMS_FILENAME).read_text(encoding="utf-8").split()
    counts = dict(zip(fields[::2], map(float, fields[1::2]), strict=True))

    fields = Path(Segmenter.BIGRAMS_FILENAME).read_text(encoding="utf-8").split()
    followers: dict[str, dict[str, float]] = defaultdict(dict)
    for first, second, count in zip(fields[::3], fields[1::3], fields[2::3], strict=True):
        followers[first][second] = float(count)
    return counts, followers
