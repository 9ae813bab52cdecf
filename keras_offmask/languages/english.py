"""English, with the steps that the paper takes from Kungfupanda (Dai et al. 2020)."""

from functools import lru_cache

import regex

from keras_offmask.cleaning.characters import collapse_whitespace, drop_invisible, unescape, unstyle
from keras_offmask.cleaning.dictionaries import Dictionary, is_english_reading, is_english_word
from keras_offmask.cleaning.disguises import as_seen, read_flag_letters, undisguise_english
from keras_offmask.cleaning.hashtags import split_hashtags
from keras_offmask.cleaning.placeholders import merge_handles, replace_links
from keras_offmask.languages.language import Language

# Finds what may be one emoji, since the library is slow at looking through a whole text.
EMOJI = regex.compile(
    r"""
      \p{Regional_Indicator}{2}
    | [#*0-9] \uFE0F? \u20E3
    | [\p{Extended_Pictographic}\p{Emoji_Modifier}]
      (?: [\p{Emoji_Modifier}\uFE0F\U000E0020-\U000E007F] | \u200D\p{Extended_Pictographic} ){0,9}
    """,
    regex.VERBOSE,
)


def clean_english(text: str, undisguise: bool = False) -> str:
    if undisguise:
        text = read_flag_letters(as_seen(text, is_english_reading))
    else:
        text = unstyle(unescape(text))
    # Emoji go first, because invisible characters hold the compound ones together.
    text = drop_invisible(name_emoji(text))
    text = merge_handles(replace_links(text, " http "))
    text = undisguise_english(text) if undisguise else text
    return collapse_whitespace(split_hashtags(text))


def name_emoji(text: str) -> str:
    return text if text.isascii() else EMOJI.sub(lambda found: _emoji_name(found[0]), text)


@lru_cache(maxsize=4096)
def _emoji_name(sequence: str) -> str:
    import emoji

    return emoji.demojize(sequence, delimiters=(" ", " ")).replace("_", " ")


# English gains nothing from biased attention, so its mask does little but carry the scores.
_PRESETS = {"head": "cls_dense", "strength": 0.1, "meaning_weight": 1.5}
ENGLISH = Language(
    clean=clean_english,
    code="en",
    script=r"\p{Latin}",
    dictionary=Dictionary(is_english_word, 4, 4, 0.6),
    encoder="google-bert/bert-base-uncased",
    head_encoders={"cls_dense": "google-bert/bert-large-uncased"},
    vectors="wiki-news-300d-1M.vec",
    corpus="olid",
    corpus_with_levels="olid",
    presets={
        "fast": _PRESETS | {"encoder": "sentence-transformers/all-MiniLM-L6-v2"},
        "best": _PRESETS | {"encoder": "unitary/toxic-bert", "learning_rate": 5e-5},
    },
)
