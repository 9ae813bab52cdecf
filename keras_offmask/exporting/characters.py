"""`cleaning/characters.py` and `cleaning/emoji_names.py` as a graph."""

import html
import re
import unicodedata
from functools import cache, partial
from html.entities import html5

import regex

from keras_offmask.cleaning import characters, emoji_names
from keras_offmask.exporting import flat
from keras_offmask.exporting.lookup import (
    CLEANABLE,
    Table,
    character_table,
    every_character,
)
from keras_offmask.exporting.patterns import Matches, reserve, sub
from keras_offmask.models.backend import tf

WITH_MARKS = regex.compile(r"\P{Mark}\p{Mark}+")
WHITESPACE = re.compile(r"\s+")  # As `str.split` has it.
ONE_EMOJI = regex.compile(emoji_names.ONE_EMOJI)
# HTML reads the numbers below this in a way of its own.
FIRST_PLAIN_NUMBER = 0xA0
MISREAD_BYTES = {
    character: bytes([number])
    for page in ("latin-1", "cp1252")
    for number in range(0x80, 0x100)
    if (character := bytes([number]).decode(page, "ignore"))
}
_LATER = f"[{''.join(x for x, byte in MISREAD_BYTES.items() if byte[0] < 0xC0)}]"
# Latin, Cyrillic and Arabic letters, signs and emoji. Other first bytes also end real words: Spaß“.
MISREAD = regex.compile(f"(?:[Â-ÅÐÑØ-Û]{_LATER}|[âï]{_LATER}{{2}}|ð{_LATER}{{3}})+")

_composed = partial(unicodedata.normalize, "NFC")


def mend_encoding(texts: tf.Tensor) -> tf.Tensor:
    """Decode again the UTF-8 that was read as Latin-1 or Windows-1252."""
    table = Table(MISREAD_BYTES, tf.string)
    return sub(MISREAD, lambda found: reserve(table.translate(found)), texts)


def unescape(texts: tf.Tensor) -> tf.Tensor:
    def read(found: tf.Tensor) -> tf.Tensor:
        names = sub(characters.ENTITY, r"\1", found)
        is_number = tf.strings.regex_full_match(names, "#.*")
        # TensorFlow reads "0x" as hexadecimal, but only in a float.
        digits = tf.strings.regex_replace(tf.where(is_number, names, "#0"), "#", "0")
        codes = tf.cast(tf.strings.to_number(digits, tf.float64), tf.int32)
        keys = tf.where(is_number, tf.strings.as_string(codes), names + ";")
        return _entities().get(keys, tf.where(is_number, flat.characters(codes), "&" + keys))

    return reserve(sub(characters.ENTITY, read, texts))


def unstyle(texts: tf.Tensor) -> tf.Tensor:
    return character_table(characters.unstyle).translate(texts)


def drop_invisible(texts: tf.Tensor) -> tf.Tensor:
    texts = sub(characters.PILE_OF_MARKS, r"\1", sub(characters.INVISIBLE, "", texts))
    texts = character_table(_composed).translate(texts)
    return sub(WITH_MARKS, lambda found: _compositions().get(found, found), texts)


def collapse_whitespace(texts: tf.Tensor) -> tf.Tensor:
    return tf.strings.strip(sub(WHITESPACE, " ", texts))


def name_emoji(texts: tf.Tensor) -> tf.Tensor:
    def named(found: tf.Tensor) -> tf.Tensor:
        # A sequence that has no name is read one character at a time.
        return _emoji_names().get(found, _emoji_names().translate(found))

    return sub(emoji_names.EMOJI, named, texts)


def name_each_emoji_once(texts: tf.Tensor) -> tf.Tensor:
    matches = Matches(ONE_EMOJI, texts)
    found, gaps = matches.found, matches.gaps()
    is_repeat = (
        tf.equal(found, flat.previous(found, ""))
        & tf.equal(matches.owners, flat.previous(matches.owners, -1))
        & tf.strings.regex_full_match(gaps, " ?")
    )
    once = matches.replaced(tf.where(is_repeat, "", found), tf.where(is_repeat, "", gaps))
    return name_emoji(once)


@cache
def _entities() -> Table:
    numbers = {str(x): html.unescape(f"&#{x};") for x in range(FIRST_PLAIN_NUMBER)}
    return Table(html5 | numbers, tf.string)


@cache
def _compositions() -> Table:
    letters = regex.findall(CLEANABLE, every_character())
    apart = {unicodedata.normalize("NFD", x) for x in letters}
    return Table({x: _composed(x) for x in apart if len(x) > 1}, tf.string)


@cache
def _emoji_names() -> Table:
    import emoji

    return Table({x: emoji_names.name_emoji(x) for x in emoji.EMOJI_DATA}, tf.string)
