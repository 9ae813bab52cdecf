"""The bundled lists of everyday words, which `training/ready/word_list.py` makes."""

from functools import cache
from itertools import count
from math import log
from pathlib import Path


@cache
def word_ranks(language: str) -> dict[str, int]:
    """Return each word's place in its language's list, from 1 for the commonest."""
    path = Path(__file__).with_name(f"{language}_words.txt")
    return dict(zip(path.read_text(encoding="utf-8").split(), count(1)))


def word_cost(rank: int) -> float:
    """Return the negative natural logarithm of a word's probability, by Zipf's law."""
    return log(10 * (rank + 3))
