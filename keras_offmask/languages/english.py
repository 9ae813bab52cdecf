"""English, with the steps that the paper takes from Kungfupanda (Dai et al. 2020)."""

from keras_offmask.cleaning.characters import collapse_whitespace, drop_invisible, unescape, unstyle
from keras_offmask.cleaning.dictionaries import Dictionary, is_english_reading, is_english_word
from keras_offmask.cleaning.disguises import as_seen, read_flag_letters, undisguise_english
from keras_offmask.cleaning.emoji_names import name_emoji
from keras_offmask.cleaning.hashtags import split_hashtags
from keras_offmask.cleaning.placeholders import merge_handles, replace_links
from keras_offmask.languages.language import Language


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
