"""`cleaning/disguises.py` as a graph."""

import unicodedata
from string import ascii_lowercase, punctuation

import regex

from keras_offmask.cleaning import disguises, fillers
from keras_offmask.cleaning.dictionaries import RAREST_READING
from keras_offmask.exporting import flat
from keras_offmask.exporting.characters import mend_encoding, unescape, unstyle
from keras_offmask.exporting.hashtags import frequency, segment
from keras_offmask.exporting.lookup import character_table, translation
from keras_offmask.exporting.markup import strip_markup
from keras_offmask.exporting.patterns import Matches, fullmatch, search, spelled_out, sub
from keras_offmask.models.backend import tf

SEPARATORS = ["", "\u200b", *(sign + gap for sign in f" {punctuation}" for gap in (" ", ""))]
SPACED_LETTERS = spelled_out(disguises.SPACED_LETTERS, SEPARATORS)
FLAG_LETTERS = spelled_out(disguises.FLAG_LETTERS, SEPARATORS)
STRETCH = spelled_out(disguises.STRETCH, ascii_lowercase)
NOT_A_LETTER = regex.compile(r"\P{L}+")
JOINTS = regex.compile(rf"\p{{L}}+(?:[{fillers.NON_JOINER}{fillers.SOFT_HYPHEN}]\p{{L}}+)*")
SHORTEST_STRETCH = 3


def as_seen(texts: tf.Tensor) -> tf.Tensor:
    texts = strip_markup(unstyle(unescape(mend_encoding(texts))))
    return sub(fillers.BROKEN_RUN, _with_spaces, sub(fillers.BLANK, " ", texts))


def read_flag_letters(texts: tf.Tensor) -> tf.Tensor:
    def reading(runs: tf.Tensor) -> tf.Tensor:
        words = translation(disguises.UNFLAGGED).translate(runs)
        return tf.where(frequency(words) >= disguises.RAREST_FLAG_WORD, " " + words + " ", runs)

    return sub(FLAG_LETTERS, reading, texts)


def undisguise_english(texts: tf.Tensor) -> tf.Tensor:
    texts = translation(disguises.FOREIGN_TO_ENGLISH).translate(texts)
    texts = sub(disguises.FOREIGN_WORD, lambda words: _in_latin(words, whole_words=True), texts)
    texts = sub(disguises.ACCENTS, "", character_table(_without_accents).translate(texts))
    texts = sub(disguises.FOREIGN_WORD, _read_by_shape, texts)
    texts = sub(SPACED_LETTERS, lambda runs: segment(flat.lower(_joined(runs))), texts)
    has_signs = search(disguises.MAY_HOLD_SIGNS, texts)
    texts = tf.where(has_signs, sub(disguises.WORD_WITH_SIGNS, _english_reading, texts), texts)
    words = Matches(disguises.LETTERS, texts)
    at = flat.places(search(STRETCH, flat.lower(words.found)))
    return words.replaced(flat.updated(words.found, at, _unstretched(tf.gather(words.found, at))))


def undisguise_persian(texts: tf.Tensor) -> tf.Tensor:
    texts = sub(disguises.DIGIT_IN_PERSIAN, translation(disguises.PERSIAN_DIGITS).translate, texts)
    return sub(SPACED_LETTERS, _joined, texts)


def undisguise_neutral(texts: tf.Tensor) -> tf.Tensor:
    def joined(runs: tf.Tensor) -> tf.Tensor:
        return tf.where(flat.lengths(runs) > disguises.LONGEST_INNOCENT_RUN, _joined(runs), runs)

    texts = sub(disguises.FOREIGN_WORD, lambda words: _in_latin(words, whole_words=False), texts)
    texts = sub(disguises.SIGN_AMONG_LETTERS, translation(disguises.READINGS[0]).translate, texts)
    return sub(SPACED_LETTERS, joined, texts)


def _with_spaces(runs: tf.Tensor) -> tf.Tensor:
    spaced, letters = sub(fillers.ZERO_WIDTH, " ", runs), flat.lengths(_joined(runs))
    pieces = flat.lengths(spaced) - letters + 1
    is_compound = (pieces <= fillers.MOST_COMPOUND_PARTS) & fullmatch(JOINTS, runs)
    are_words = (pieces >= fillers.FEWEST_PIECES) & (letters >= fillers.LETTERS_A_PIECE * pieces)
    return tf.where(are_words & ~is_compound, spaced, runs)


def _joined(runs: tf.Tensor) -> tf.Tensor:
    return sub(NOT_A_LETTER, "", runs)


def _without_accents(letter: str) -> str:
    bare = disguises.ACCENTS.sub("", unicodedata.normalize("NFD", letter))
    return unicodedata.normalize("NFC", bare)


def _in_latin(words: tf.Tensor, whole_words: bool) -> tf.Tensor:
    latin = translation(disguises.LOOK_ALIKES).translate(words)
    is_disguised = search(disguises.LATIN_LETTER, words) | (flat.is_ascii(latin) & whole_words)
    return tf.where(is_disguised, latin, words)


def _english_reading(words: tf.Tensor) -> tf.Tensor:
    likeliest, *others = (translation(x).translate(words) for x in disguises.READINGS)
    for reading in others:
        likeliest = tf.where(frequency(reading) > frequency(likeliest), reading, likeliest)
    is_read = (frequency(likeliest) >= RAREST_READING) & ~fullmatch(disguises.NO_DISGUISE, words)
    return tf.where(is_read, likeliest, words)


def _read_by_shape(words: tf.Tensor) -> tf.Tensor:
    latin = character_table(disguises.latin_twin).translate(words)
    is_long_enough = flat.lengths(words) >= disguises.SHORTEST_READ_BY_SHAPE
    return tf.where(is_long_enough & (frequency(latin) >= RAREST_READING), latin, words)


def _unstretched(words: tf.Tensor) -> tf.Tensor:
    """Each bit of a spelling's number says whether one stretch keeps two letters."""
    stretches = flat.counts(Matches(STRETCH, flat.lower(words)).owners, tf.size(words))
    is_tried = (stretches <= disguises.MOST_STRETCHES) & ~fullmatch(STRETCH, flat.lower(words))
    stretches = tf.where(is_tried, stretches, 0)
    numbers, owners = flat.ranges(0, 2**stretches)
    tried = tf.gather(tf.where(is_tried, words, ""), owners)

    codes, spellings = flat.decoded(tried)
    letters = flat.decoded(flat.lower(tried))[0]
    starts_run = tf.not_equal(letters, flat.previous(letters, 0)) | tf.equal(
        flat.ranks(spellings), 0
    )
    runs = tf.cumsum(tf.cast(starts_run, tf.int32)) - 1
    ranks = flat.ranks(runs)
    is_stretch = tf.gather(flat.counts(runs, tf.size(runs)), runs) >= SHORTEST_STRETCH
    seconds, theirs = flat.kept(is_stretch & tf.equal(ranks, 1), flat.indices(runs), spellings)
    bits = tf.gather(tf.gather(stretches, owners), theirs) - 1 - flat.ranks(theirs)
    is_double = tf.gather(numbers, theirs) // 2**bits % 2 > 0
    is_kept = flat.updated(~is_stretch | tf.equal(ranks, 0), seconds, is_double)
    codes = tf.where(is_stretch, tf.gather(codes, flat.indices(codes) - ranks), codes)
    codes, spellings = flat.kept(is_kept, codes, spellings)
    spelled = flat.encoded(codes, spellings, tf.size(tried))

    doubled = flat.characters(tf.gather(letters, seconds))
    is_consonant = tf.strings.regex_full_match(doubled, f"[^{disguises.VOWELS}]")
    consonants = flat.counts(flat.kept(is_double & is_consonant, theirs)[0], tf.size(tried))
    odds = disguises.DOUBLE_CONSONANT_ODDS
    likelihoods = frequency(spelled) * odds ** tf.cast(consonants, tf.float64)
    likeliest = tf.gather(spelled, flat.best_of_each(likelihoods, owners, tf.size(words)))
    is_own_word = frequency(words) * odds > frequency(likeliest)
    return tf.where(is_tried & ~is_own_word, likeliest, words)
