"""Any other language: only the steps that know nothing about words."""

from keras_offmask.cleaning.characters import collapse_whitespace, drop_invisible, unescape, unstyle
from keras_offmask.cleaning.disguises import as_seen, undisguise_neutral
from keras_offmask.cleaning.placeholders import merge_handles, replace_links


def clean_neutral(text: str, undisguise: bool = False) -> str:
    text = as_seen(text, is_word=lambda _: False) if undisguise else unstyle(unescape(text))
    text = drop_invisible(text)
    text = merge_handles(replace_links(text, " http "))
    return collapse_whitespace(undisguise_neutral(text) if undisguise else text)
