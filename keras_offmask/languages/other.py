"""Any other language: only the steps that know nothing about words."""

from keras_offmask.cleaning.characters import collapse_whitespace, drop_invisible, unescape, unstyle
from keras_offmask.cleaning.disguises import as_seen, undisguise_neutral
from keras_offmask.cleaning.placeholders import merge_handles, replace_links
from keras_offmask.languages.language import Language


def clean_neutral(text: str, undisguise: bool = False) -> str:
    text = as_seen(text, is_word=lambda _: False) if undisguise else unstyle(unescape(text))
    text = drop_invisible(text)
    text = merge_handles(replace_links(text, " http "))
    return collapse_whitespace(undisguise_neutral(text) if undisguise else text)


_PRESETS = {"head": "mean_dense", "strength": 1.0, "meaning_weight": 0.4}
# The n-grams find the offensive passage so well here that reading more of a text gains nothing.
_FAST = {"head": "cls_dense", "max_tokens": 48}
OTHER = Language(
    clean=clean_neutral,
    encoder="google-bert/bert-base-multilingual-cased",
    presets={
        "fast": _PRESETS
        | _FAST
        | {"encoder": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"},
        "best": _PRESETS | {"encoder": "FacebookAI/xlm-roberta-base", "learning_rate": 1e-4},
    },
)
