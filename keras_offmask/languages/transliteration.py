"""Finds the Persian word that a word in Latin letters is likeliest to spell.

Both spellings have the same firm consonants, which pick the candidates. What stands between those
consonants, and how common each candidate is, settle the choice. A cost is a negative natural
logarithm of a probability.
"""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import product
from math import inf
from typing import NamedTuple

from keras_offmask.languages.word_lists import word_cost, word_ranks

# One sign for each sound. The letters that are left out may stand for a vowel or for nothing.
CONSONANTS = dict(zip("بپتطثسصجژچخدذزضظرشغقفکگلمن", "bpttsssjjCXdzzzzrSQQfkglmn", strict=True))
WEAK_LETTERS = "اآوهحیعءئ"
PERSIAN_CONSONANT = re.compile(f"[^{WEAK_LETTERS}]")
LATIN_CONSONANT = re.compile("[^aeiouyvwh']")
SOUNDS = {"kh": "X", "x": "X", "sh": "S", "ch": "C", "gh": "Q", "q": "Q", "ph": "f", "zh": "j"}
SOUNDS |= {"ck": "k", "ci": "si", "ce": "se", "c": "k"}
SOUND = re.compile("|".join(SOUNDS))
# A doubled letter is written once, but "aa", "ee" and "oo" are long vowels and "ssh" is two sounds.
REPEAT = re.compile(r"([^aeo])(?=\1)(?!sh)|([aeo])(?=\2\2)")

# This spares most English words the search. No Persian word starts with two consonants.
NEVER_PERSIAN = re.compile(
    r"^(?:[bfpg][lr]|s[ckpt]|[ct]r|cl|[tw]h)|tion|ing$|ght$|ea(?!n$)|[^a-z']"
)

# What each weak letter is typed as, and the cost of that spelling.
SPELLINGS: dict[str, dict[str, float]] = {
    "ا": {"a": 0.1, "aa": 2},
    "آ": {"a": 0.1, "aa": 1.5},
    "و": {"o": 1, "oo": 1, "u": 1.2, "ou": 2, "v": 0.3, "w": 3.5, "ov": 2, "uv": 3},
    "ی": {"i": 0.2, "ee": 2.5, "y": 1, "iy": 1.5, "ei": 2, "ai": 3},
    "یی": {"i": 1},
    "ه": {"h": 0.1, "e": 3.5},
    "ح": {"h": 0.1},
    "ع": {"": 0.7, "'": 2, "a": 1.5, "e": 2},
    "ء": {"": 0.5, "'": 2},
    "ئ": {"": 0.7, "'": 2, "y": 2, "i": 2},
}
FIRST_SPELLINGS: dict[str, dict[str, float]] = SPELLINGS | {
    "ا": {"a": 0.7, "e": 1, "o": 1.5, "aa": 3},
    "و": {"v": 0.1, "w": 3.5},
    "ی": {"y": 0},
    "ع": {"a": 0.7, "e": 1, "o": 1.5},
    "عا": {"a": 0.1, "aa": 1.5},
    "او": {"oo": 0.7, "u": 1, "o": 1.5, "ou": 2},
    "ای": {"i": 0.1, "ee": 3},
}
LAST_SPELLINGS: dict[str, dict[str, float]] = SPELLINGS | {"ه": {"e": 0.2, "h": 0.5, "a": 4}}
# Persian leaves short vowels out. At a word's end, they are the linking -e and the object's -o.
SHORT_VOWELS = {"a": 0.9, "e": 1.2, "o": 1.6, "i": 5, "u": 5}
LAST_SHORT_VOWELS = {"e": 2, "o": 3.5}
VOWELS = tuple(SHORT_VOWELS)
NO_VOWEL_COST = 0.7
VOWEL_CLASH_COST = 4.0
SILENT_LETTER_COST = 1.5  # The و of خوا.
DROPPED_VOWEL_COST = 5.0  # As in text messages: "khbi".
HIGHEST_SPELLING_COST = 7.0

# Only the short vowel tells these from harmless words, and the script leaves that out.
SETTLED = {"kos": "کص", "kose": "کص", "kas": "کس", "kase": "کس", "goh": "گوه"}
SETTLED |= {"o": "و", "va": "و", "mer": "مرسی", "mrc": "مرسی", "merc": "مرسی", "slm": "سلام"}
# A word that starts like a key is read only from a spelling that starts like its value.
OBSCENITIES = {
    "کص|کوص|کوس(?!ه)": "kos|k(?:oo|u|ou)s(?!eh?$)",
    "کس(?:کش|خل|خول|شع?ر|لیس|مغز|ننه|مادر|ده|[متش](?:و|ون)?$)": "k(?:o+|u|ou)s",
    "کیر": "k(?:i|ee)r(?!a$|an$)",
    "کون": "k(?:oo|u|ou)n|kon(?:de|kesh|goshad)",
    "جنده": "jend",
    "جاکش": "ja+kesh",
    "گوه(?!ر)|گه$": "g(?:o+|u|ou)h",
    "عن(?:$|ت)": "'?an(?:tar)",
    "گا$|گایی|[بن]گا(?![هر])|میگا": "(?:[bn][ae]|mi)?ga(?!ye$)",
    "رید|میرین": "(?:mi)?r(?:i|ee)[dn](?!a$)",
    "گوز": "g(?:o+|u|ou)z",
    "چس(?!ب)": "ch(?:o+|u)s",
}
OBSCENITY = re.compile("|".join(f"({start})" for start in OBSCENITIES))
OBSCENE_SPELLINGS = list(OBSCENITIES.values())
INSULT_ENDING = re.compile("kesh|khol|khor|lis|maghz|nan[ae]|madar|khar|goshad|sher|pare|kho+ne")

# The list cannot hold every inflection.
ENDINGS = {"am": "م", "et": "ت", "esh": "ش", "i": "ی", "e": "ه", "o": "و", "ro": " رو", "a": "ا"}
ENDINGS |= {"ha": "ها", "haye": "های", "im": "یم", "in": "ین", "id": "ید", "an": "ن", "tar": "تر"}
ENDINGS |= {"eto": "تو", "esho": "شو", "amo": "مو", "ye": "", "ie": "یه", "iye": "یه", "ii": "ی"}
ENDINGS |= {
    f"{link}{latin}{vowel}n": f"{persian}ون"
    for latin, persian in (("m", "م"), ("t", "ت"), ("sh", "ش"))
    for link in ("e", "")
    for vowel in ("oo", "u", "o")
}
ENDINGS |= {"t": "ت", "sh": "ش", "m": "م", "to": "تو", "sho": "شو", "mo": "مو"}
BEGINNINGS = {"mi": "می", "nemi": "نمی", "bi": "بی", "be": "ب", "na": "ن"}
AFFIX_COST = 4.0
SHORTEST_STEM = 3
LONGEST_WORD = 24


class Reading(NamedTuple):
    cost: float
    word: str


NO_READING = Reading(inf, "")


@lru_cache(maxsize=65536)
def persian_reading(latin: str) -> Reading:
    """Return the likeliest reading of a lower-case word, or `NO_READING`.

    >>> persian_reading("kesafat").word
    'کثافت'
    """
    latin = REPEAT.sub("", latin[: 4 * LONGEST_WORD])
    if len(latin) > LONGEST_WORD or (NEVER_PERSIAN.search(latin) and latin not in SETTLED):
        return NO_READING
    best = _listed_reading(latin)
    # Unlike the linking -e, the object's -o is written.
    if best.word and latin.endswith("o") and not best.word.endswith(("و", "ه", "ع")):
        return Reading(best.cost, best.word + "و")
    if best.word or len(latin) <= SHORTEST_STEM:
        return best
    for cut in range(max(SHORTEST_STEM, len(latin) - 6), len(latin)):
        if (ending := ENDINGS.get(latin[cut:])) is not None:
            best = min(best, _with_affix("", latin[:cut], ending))
    for cut in 2, 4:
        if (beginning := BEGINNINGS.get(latin[:cut])) and len(latin) - cut > SHORTEST_STEM:
            best = min(best, _with_affix(beginning, latin[cut:], ""))
    return best


def compound_reading(latin: str) -> Reading:
    """Read a word as two listed ones, as many insults are typed. This is too slow to try on all."""
    best = NO_READING
    for cut in range(SHORTEST_STEM, min(len(latin), LONGEST_WORD) - SHORTEST_STEM):
        first, second = _listed_reading(latin[:cut]), persian_reading(latin[cut:])
        # Names start and end like short obscenities: Kirmani, Goharshad, Shakir.
        if is_obscene(first.word) and not INSULT_ENDING.match(latin, cut):
            continue
        if is_obscene(second.word) and not latin.startswith("jend", cut):
            continue
        best = min(best, Reading(first.cost + second.cost, f"{first.word} {second.word}"))
    return best


def is_obscene(word: str) -> bool:
    return any(map(OBSCENITY.match, word.split()))


def _with_affix(beginning: str, latin: str, ending: str) -> Reading:
    cost, stem = _listed_reading(latin)
    # A name may start like an obscenity, and the real inflections are common enough to be listed.
    if not stem or is_obscene(stem) or is_obscene(beginning + stem + ending):
        return NO_READING
    return Reading(cost + AFFIX_COST, beginning + stem + ending)


@lru_cache(maxsize=16384)
def _listed_reading(latin: str) -> Reading:
    if latin in SETTLED:
        return Reading(word_cost(1000), SETTLED[latin])
    best = _closest(SOUND.sub(lambda sound: SOUNDS[sound[0]], latin), latin)
    if not best.word and "zh" in latin:  # It may be two sounds, as in "mazhab".
        return _closest(latin, latin)
    return best


def _closest(sounds: str, latin: str) -> Reading:
    best = NO_READING
    candidates = _words_by_skeleton().get("".join(LATIN_CONSONANT.findall(sounds)))
    if not candidates:
        return best
    gaps = LATIN_CONSONANT.split(sounds)
    last = len(gaps) - 1
    for word in candidates:
        rarity = word_cost(word_ranks("persian")[word])
        if rarity >= best.cost:
            break
        letters = PERSIAN_CONSONANT.split(word.replace("خوا", "خا"))
        spelling = SILENT_LETTER_COST if "خوا" in word else 0.0
        for place, gap in enumerate(gaps):
            spelling += _gap_cost(letters[place], gap, place == 0, place == last)
            if spelling > HIGHEST_SPELLING_COST + last / 2:
                break
        else:
            if rarity + spelling < best.cost and _may_spell(latin, word):
                best = Reading(rarity + spelling, word)
    return best


def _may_spell(latin: str, word: str) -> bool:
    found = OBSCENITY.match(word)
    return not found or bool(re.match(OBSCENE_SPELLINGS[(found.lastindex or 1) - 1], latin))


@lru_cache(maxsize=65536)
def _gap_cost(letters: str, latin: str, is_first: bool, is_last: bool) -> float:
    """Return the cost of typing these weak letters, and any short vowels among them, as `latin`."""
    if not letters and not latin:
        return 0 if is_first or is_last else NO_VOWEL_COST
    if not latin and letters in ("ا", "و", "ی"):
        return inf if is_first or is_last else DROPPED_VOWEL_COST
    return _alignment_cost(letters, latin, is_first, is_last)


def _alignment_cost(letters: str, latin: str, is_first: bool, is_last: bool) -> float:
    if not letters:
        vowels = {} if is_first else LAST_SHORT_VOWELS if is_last else SHORT_VOWELS
        return 0 if not latin else 2 if is_last and latin == "ye" else vowels.get(latin, inf)
    starts = [(0.0, latin)]
    if not is_first and latin[:1] in SHORT_VOWELS and letters[0] != "ا":
        starts.append((SHORT_VOWELS[latin[0]], latin[1:]))
    is_last_letter = is_last and len(letters) == 1
    table = FIRST_SPELLINGS if is_first else LAST_SPELLINGS if is_last_letter else SPELLINGS
    best = inf
    for (start_cost, typed), size in product(starts, (1, 2)[: len(letters)]):
        for spelling, cost in table.get(letters[:size], {}).items():
            if not typed.startswith(spelling):
                continue
            rest = typed[len(spelling) :]
            # No short vowel follows a long one, so "miaram" is میارم and not میرم.
            if size == len(letters) and spelling.endswith(VOWELS) and rest and not is_last:
                cost += VOWEL_CLASH_COST
            cost += start_cost + _alignment_cost(letters[size:], rest, False, is_last)
            best = min(best, cost)
    return best


@cache
def _words_by_skeleton() -> dict[str, list[str]]:
    """Group the listed words, commonest first, by their firm consonants."""
    words = word_ranks("persian")
    table = str.maketrans(CONSONANTS) | dict.fromkeys(map(ord, WEAK_LETTERS))
    groups = defaultdict(list)
    for word, skeleton in zip(words, "\n".join(words).translate(table).split("\n"), strict=True):
        groups[skeleton].append(word)
    return dict(groups)
