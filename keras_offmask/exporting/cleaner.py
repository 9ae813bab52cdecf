"""Each language's cleaning as a graph, in the order that its file in `languages/` has."""

from collections.abc import Callable
from dataclasses import replace

import regex

from keras_offmask.cleaning.placeholders import HANDLE, LINK
from keras_offmask.config import ModelSettings
from keras_offmask.exporting import flat
from keras_offmask.exporting.characters import (
    collapse_whitespace,
    drop_invisible,
    mend_encoding,
    name_each_emoji_once,
    name_emoji,
    unescape,
    unstyle,
)
from keras_offmask.exporting.disguises import (
    as_seen,
    read_flag_letters,
    undisguise_english,
    undisguise_neutral,
    undisguise_persian,
)
from keras_offmask.exporting.hashtags import split_hashtags
from keras_offmask.exporting.lookup import character_table
from keras_offmask.exporting.patterns import Matches, reserve, search, sub
from keras_offmask.languages import READABLE, persian
from keras_offmask.models.backend import tf
from keras_offmask.preprocessing.cleaner import ALLOWED, Cleaner
from keras_offmask.support.grouping import grouped

# RE2 refuses a pattern that is much longer, so many allowed terms take several.
CHARACTERS_A_PATTERN = 3000

# What Python does and the graph does not. The first are for every model.
LEFT_OUT = [
    "Joining Korean letters into syllables, and accents that are typed apart in an unusual order",
    "Reading a hashtag or a word of over 250 characters whole: it is cut there",
    "Telling a text's language",
]
LEFT_OUT_OF_UNDISGUISING = [
    "Mending wrongly decoded text, beyond Latin, Cyrillic and Arabic letters, signs and emoji",
    "Asking a dictionary whether a zero-width character parts two words: their lengths decide",
    "Removing single marks of emphasis from inside a word, as in fo*o*l",
]
LEFT_OUT_OF_PERSIAN = ["Reading Persian that is typed in Latin letters (Finglish)"]


def clean(texts: tf.Tensor, settings: ModelSettings) -> tf.Tensor:
    """As `Cleaner`, for any bytes."""
    texts = reserve(texts)
    if settings.name_emoji:
        texts = name_each_emoji_once(mend_encoding(texts) if settings.undisguise else texts)
    texts = CLEANERS[settings.language](texts, settings.undisguise)
    texts = tf.where(search(READABLE, texts), texts, "")
    plain = Cleaner(replace(settings, allowed_terms=()))
    terms = sorted(filter(None, map(plain, settings.allowed_terms)), key=len, reverse=True)
    for group in grouped(terms, len, full=CHARACTERS_A_PATTERN):
        allowed = ALLOWED.replace(r"\L<terms>", f"(?:{'|'.join(map(regex.escape, group))})")
        texts = sub(regex.compile(allowed, regex.IGNORECASE), " ", texts)
    return collapse_whitespace(texts) if terms else texts


def steps_left_out(settings: ModelSettings) -> list[str]:
    if not settings.undisguise:
        return LEFT_OUT
    own = LEFT_OUT_OF_PERSIAN if settings.language == "persian" else []
    return own + LEFT_OUT_OF_UNDISGUISING + LEFT_OUT


def _english(texts: tf.Tensor, undisguise: bool) -> tf.Tensor:
    texts = read_flag_letters(as_seen(texts)) if undisguise else unstyle(unescape(texts))
    texts = drop_invisible(name_emoji(texts))
    texts = _merge_handles(sub(LINK, " http ", texts))
    texts = undisguise_english(texts) if undisguise else texts
    return collapse_whitespace(split_hashtags(texts))


def _persian(texts: tf.Tensor, undisguise: bool) -> tf.Tensor:
    texts = sub(persian.SPACING_DIACRITICS, "", unescape(texts))
    texts = drop_invisible(as_seen(texts) if undisguise else unstyle(texts))
    texts = sub(persian.EMOJI, " ", character_table(persian.normalize_letters).translate(texts))
    texts = sub(HANDLE, " ", sub(LINK, " ", texts))
    texts = undisguise_persian(texts) if undisguise else texts
    texts = collapse_whitespace(sub(persian.NUMBER_OR_HASHTAG_MARK, " ", texts))
    return _without_elongation(sub(persian.PREFIX_GAP, r"\1", sub(persian.SUFFIX_GAP, "", texts)))


def _neutral(texts: tf.Tensor, undisguise: bool) -> tf.Tensor:
    texts = drop_invisible(as_seen(texts) if undisguise else unstyle(unescape(texts)))
    texts = _merge_handles(sub(LINK, " http ", texts))
    return collapse_whitespace(undisguise_neutral(texts) if undisguise else texts)


def _merge_handles(texts: tf.Tensor) -> tf.Tensor:
    handles = Matches(HANDLE, texts)
    people = tf.where(tf.equal(handles.found, "@USERS"), 2, 1)
    are_several = tf.math.unsorted_segment_sum(people, handles.owners, tf.size(texts)) > 1
    merged = handles.replaced(tf.where(tf.gather(are_several, handles.owners), " ", "@USER"))
    return tf.where(are_several, "@USERS " + merged, merged)


def _without_elongation(texts: tf.Tensor) -> tf.Tensor:
    codes, owners = flat.decoded(texts)
    is_repeat = tf.equal(codes, flat.previous(codes, -1)) & (flat.ranks(owners) > 0)
    is_third = is_repeat & flat.previous(is_repeat, False)
    codes, owners = flat.kept(~is_third, codes, owners)
    return flat.encoded(codes, owners, tf.size(texts))


CLEANERS: dict[str, Callable[[tf.Tensor, bool], tf.Tensor]] = {
    "english": _english,
    "persian": _persian,
    "other": _neutral,
}
