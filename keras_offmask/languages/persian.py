"""Persian: keep the words, and give each one spelling however it was typed."""

import re
from functools import cache
from typing import TYPE_CHECKING

import regex

from keras_offmask.cleaning.characters import collapse_whitespace, drop_invisible, unescape, unstyle
from keras_offmask.cleaning.dictionaries import Dictionary, is_persian_word
from keras_offmask.cleaning.disguises import as_seen, undisguise_persian
from keras_offmask.cleaning.placeholders import HANDLE, replace_links
from keras_offmask.languages.language import Language
from keras_offmask.languages.other import OTHER
from keras_offmask.languages.romanised import in_persian_script

if TYPE_CHECKING:
    from hazm import Normalizer

ALPHABET = "ءآئابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"

# Unstyling these forms of the diacritics would put a space inside the word.
SPACING_DIACRITICS = re.compile("[\ufc5e-\ufc63\ufe70-\ufe7f]")
DIACRITICS_AND_TATWEEL = re.compile("[\u064b-\u065f\u0670\u0640]+")
# Importing hazm takes seconds, so the everyday variants are listed here and it gets the rest.
COMMON_VARIANTS = dict(zip("يىےكةۀەہھأإٱؤ“”", 'یییکهههههاااو""', strict=True)) | {"…": "..."}
VARIANT = regex.compile(
    rf"[[\p{{Script=Arabic}}--[{ALPHABET}\p{{Number}}\p{{Punctuation}}]]“”…]", regex.VERSION1
)

EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Other_Symbol}\u20E3]+")
NUMBER_OR_HASHTAG_MARK = re.compile(r"\d+(?:[.,:/٫٬]\d+)*|[#_]")
ELONGATION = re.compile(r"(.)\1\1+")

# An affix is typed after a zero-width non-joiner, a space or nothing. BERT's tokenizer deletes the
# non-joiner, so deleting the space as well makes the three spellings one.
PREFIX_GAP = re.compile(rf"\b(ن?می|بی) (?=[{ALPHABET}])")
SUFFIX_GAP = re.compile(
    rf"""
    [ ] (?<=[{ALPHABET}]{{2}}[ ])
    (?= (?: ها (?:ی|یی|ی?[متش](?:ان|ون)?)? | تر (?:ی|ین|ها|ه)? | گری? | [متش]ون
          | (?<=[{ALPHABET}]{{2}}ه[ ]) (?: ا?[متشی] | ایم | اید | اند )
        ) \b )
    """,
    re.VERBOSE,
)


def clean_persian(text: str, undisguise: bool = False) -> str:
    text = SPACING_DIACRITICS.sub("", unescape(text))
    text = drop_invisible(as_seen(text, _is_word) if undisguise else unstyle(text))
    text = EMOJI.sub(" ", normalize_letters(text))
    text = HANDLE.sub(" ", replace_links(text, " "))
    text = undisguise_persian(in_persian_script(text)) if undisguise else text
    text = collapse_whitespace(NUMBER_OR_HASHTAG_MARK.sub(" ", text))
    text = PREFIX_GAP.sub(r"\1", SUFFIX_GAP.sub("", text))
    return ELONGATION.sub(r"\1\1", text)


def normalize_letters(text: str) -> str:
    text = DIACRITICS_AND_TATWEEL.sub("", text)
    return VARIANT.sub(lambda variant: _standard_form(variant[0]), text)


def _is_word(word: str) -> bool:
    return is_persian_word(normalize_letters(word))


@cache
def _standard_form(character: str) -> str:
    return COMMON_VARIANTS.get(character) or _hazm_normalizer().normalize(character)


@cache
def _hazm_normalizer() -> Normalizer:
    from hazm import Normalizer

    # These steps consult word lists that differ between hazm's versions, so a saved model would
    # see other text after an upgrade. The rules above stand in for them.
    return Normalizer(correct_spacing=False, decrease_repeated_chars=False, seperate_mi=False)


PERSIAN = Language(
    clean=clean_persian,
    code="fa",
    script=r"[\p{Arabic}&&\p{L}]",
    # Persian leaves out most vowels, so a short slip is nearly always some word.
    dictionary=Dictionary(is_persian_word, 5, 7, 0.75),
    encoder="HooshvareLab/bert-base-parsbert-uncased",
    stand_in=(OTHER.encoder, "Multilingual BERT stands in for ParsBERT"),
    vectors="cc.fa.300.vec",
    corpus="parsoffensive",
    corpus_with_levels="pars_off",
    fine_tunes=False,
    folds=5,
    has_swear_words=True,
    presets={name: x | {"name_emoji": True} for name, x in OTHER.presets.items()},
)
