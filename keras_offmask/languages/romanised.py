"""Reads Persian that was typed in Latin letters, which is known as Finglish."""

import re
from functools import lru_cache
from itertools import pairwise
from math import inf

from keras_offmask.languages.transliteration import compound_reading, is_obscene, persian_reading
from keras_offmask.languages.word_lists import word_cost, word_ranks

ROMANISED_WORD = re.compile("[a-zA-ZÀ-ÖØ-öø-ɏ]+(?:'[a-zA-Z]+)?")
PERSIAN_LETTER = re.compile("[\u0620-\u064a\u066e-\u06d3]")
MAY_BE_OBSCENE = re.compile("k[ou]+[sn]|kir|jend|jakesh|madarj")
STRETCH = re.compile(r"(.)\1\1+")
LINKING_VOWEL = "e"  # Persian script leaves it out.

# What a word costs as English when the list lacks it, as a name or a slip.
UNLISTED_COST, LETTER_COST = 5.0, 2.1
COMMON_ENGLISH = 6000  # A rank. The list's rarer words include some Persian ones.
RARE_SHARE_OF_FINGLISH = 0.4
FEW_WORDS = 4  # In so short a text, one rare word is worth weighing.

# Odds are natural logarithms of how much likelier a word is as Persian than as English. They are
# bounded, because either language borrows words, and a short word may be of any language.
LOWEST_ODDS, HIGHEST_ODDS = -3.0, 6.0
HIGHEST_ODDS_BY_LENGTH = {1: 0.0, 2: 1.0, 3: 2.5, 4: 4.5}
UNREAD_ODDS = -2.5
ODDS_FOR_A_TEXT, MEAN_ODDS_FOR_A_TEXT = 3.0, 1.0
ODDS_FOR_A_RUN = 9.0
ODDS_FOR_AN_OBSCENITY = 4.0
ODDS_TO_STAY_ENGLISH = -4.5  # For a word inside a run of Finglish.


def in_persian_script(text: str) -> str:
    """Return `text` with its Finglish words in Persian script, and all else as it was.

    >>> in_persian_script("khafe sho kesafat!")
    'خفه شو کثافت!'
    >>> in_persian_script("shut up, Kasra")
    'shut up, Kasra'
    """
    words = ROMANISED_WORD.findall(text)
    if not words or not may_hold_finglish([word.lower() for word in words]):
        return text
    places = finglish_places(words, is_whole_text=not PERSIAN_LETTER.search(text))
    capitals_mark_names = not all(map(str.istitle, words))
    for place in places:
        is_name = capitals_mark_names and place > 0 and words[place].istitle()
        words[place] = _rewritten(words[place], is_name)
    rewritten = iter(words)
    return ROMANISED_WORD.sub(lambda _: next(rewritten), text) if places else text


def may_hold_finglish(words: list[str]) -> bool:
    """Check lower-case words quickly, so that plain English never loads the Persian list."""
    ranks = word_ranks("english")
    rare = [word for word in words if ranks.get(word, COMMON_ENGLISH) >= COMMON_ENGLISH]
    if not rare:
        return False
    if len(words) > FEW_WORDS and len(rare) < RARE_SHARE_OF_FINGLISH * len(words):
        # A stray word in English is a name or a slip, unless it is an obscenity.
        places = [place for place, word in enumerate(words) if word not in ranks]
        rare = [words[place] for place in places if MAY_BE_OBSCENE.match(words[place])]
        rare += [words[place] for before, place in pairwise(places) if place - before <= 2]
    return any(_odds(word) >= ODDS_FOR_A_TEXT / 2 for word in rare)


def finglish_places(words: list[str], is_whole_text: bool) -> list[int]:
    """Return the places of the words that lie in a run of Finglish.

    It takes less to be sure of a whole text than of a few words inside another language.
    """
    lowered = [word.lower() for word in words]
    odds = list(map(_odds, lowered))
    distinct = dict(zip(lowered, odds, strict=True)).values()
    enough = max(ODDS_FOR_A_TEXT, MEAN_ODDS_FOR_A_TEXT * len(distinct))
    if not is_whole_text or sum(distinct) < enough:
        # A Persian name says nothing about the language around it.
        odds = [min(x, 0) if word.istitle() else x for word, x in zip(words, odds, strict=True)]
    elif not _runs([-x for x in odds], lowered):  # No English sentence stands among them.
        return list(range(len(words)))
    obscenities = {
        place
        for place, word in enumerate(lowered)
        if odds[place] >= ODDS_FOR_AN_OBSCENITY and is_obscene(persian_reading(word).word)
    }
    return sorted(_runs(odds, lowered) | obscenities)


def _runs(odds: list[float], words: list[str]) -> set[int]:
    """Return the places in each stretch whose odds add up to enough (Kadane's algorithm)."""
    places: set[int] = set()
    start, end, total, best = 0, 0, 0.0, 0.0
    for place, word_odds in enumerate([*odds, -inf]):
        total += word_odds
        if total > best:
            best, end = total, place + 1
        if total <= max(0, best - ODDS_FOR_A_RUN):
            # One word that is said again and again is no run.
            if best >= ODDS_FOR_A_RUN and len(set(words[start:end])) > 1:
                places.update(range(start, end))
            start, total, best = place + 1, 0.0, 0.0
    return places


@lru_cache(maxsize=65536)
def _odds(word: str) -> float:
    reading = persian_reading(word)
    if not reading.word:
        return LOWEST_ODDS if word in word_ranks("english") else UNREAD_ODDS
    # Repeats make a word no longer, since they tell nothing.
    highest = HIGHEST_ODDS_BY_LENGTH.get(len(set(word)) + (len(word) > 3), HIGHEST_ODDS)
    if is_obscene(reading.word):
        highest = max(highest, ODDS_FOR_A_TEXT)
    return max(LOWEST_ODDS, min(_english_cost(word) - reading.cost, highest))


def _english_cost(word: str) -> float:
    word, ranks = word.partition("'")[0], word_ranks("english")
    shortened = STRETCH.sub(r"\1\1", word)
    rank = ranks.get(word) or ranks.get(STRETCH.sub(r"\1", word)) or ranks.get(shortened)
    return word_cost(rank) if rank else UNLISTED_COST + LETTER_COST * len(shortened)


def _rewritten(word: str, is_name: bool) -> str:
    lowered = word.lower()
    if lowered == LINKING_VOWEL:
        return ""
    reading = persian_reading(lowered)
    if not reading.word and not is_name:
        reading = compound_reading(lowered)
    if _english_cost(lowered) - reading.cost < ODDS_TO_STAY_ENGLISH:
        return word
    return word if is_name and is_obscene(reading.word) else reading.word
