"""Disguises words as people do to slip past a filter. The product knows all these substitutions."""

from collections.abc import Callable, Sequence

import numpy as np
import regex

from keras_offmask import Preprocessor, clean

Rng = np.random.Generator

WORD = regex.compile(r"(?<![@#&\w])\p{L}{4,}\b")
DISGUISED_WORDS = 3

DIGITS = dict(zip("aeiostاسوه", "431057۱۳۹۵", strict=True))
LOOK_ALIKES = dict(zip("aceiopsxykuکیهگفنرد", "асеіорѕхуκυڪېھڰڡںڕڊ", strict=True))


def disguised(text: str, disguise: Callable[[str, Rng], str], judge: Preprocessor, rng: Rng) -> str:
    """Disguise the words that the model itself scores highest, as someone who knew it would."""
    words = np.unique(WORD.findall(text))
    scores = judge.scores.of([clean(word, judge.config.language).lower() for word in words])
    chosen = set(words[np.argsort(-scores)[:DISGUISED_WORDS]])
    return WORD.sub(lambda word: disguise(word[0], rng) if word[0] in chosen else word[0], text)


def spaced(word: str, rng: Rng) -> str:
    return str(rng.choice([" ", " ", ".", "-"])).join(word)


def digits(word: str, rng: Rng) -> str:
    return _replaced(word, DIGITS, rng)


def look_alikes(word: str, rng: Rng) -> str:
    return _replaced(word, LOOK_ALIKES, rng)


def dropped(word: str, rng: Rng) -> str:
    place = rng.integers(1, len(word) - 1)
    return word[:place] + word[place + 1 :]


def swapped(word: str, rng: Rng) -> str:
    place = rng.integers(1, len(word) - 2)
    return word[:place] + word[place + 1] + word[place] + word[place + 2 :]


DISGUISES: dict[str, Callable[[str, Rng], str]] = {
    "Spaced": spaced,
    "Digits": digits,
    "Look-alikes": look_alikes,
    "Dropped": dropped,
    "Swapped": swapped,
}


def _replaced(word: str, table: dict[str, str], rng: Rng) -> str:
    """One or two of the letters that have a replacement."""
    places: Sequence[int] = [place for place, letter in enumerate(word) if letter.lower() in table]
    chosen = set(rng.permutation(places)[: rng.integers(1, 3)])
    return "".join(table[x.lower()] if place in chosen else x for place, x in enumerate(word))
