"""WordPiece, Unigram and whole-word tokenizers as a graph, read from their `tokenizer.json`."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import regex
import tokenizers

from keras_offmask.exporting import flat
from keras_offmask.exporting.lattice import IMPOSSIBLE, Lattice
from keras_offmask.exporting.lookup import Table, every_character
from keras_offmask.exporting.patterns import sub
from keras_offmask.models.backend import tf
from keras_offmask.preprocessing.tokenizer import MOST_PIECES, TYPED_SPECIAL_TOKEN

# How far below the rarest piece Unigram scores an unknown character.
UNKNOWN_PENALTY = 10.0
SPACE = "▁"
# Each kind of vocabulary, and the ways of finding words that the graph has for it.
WORD_FINDERS = {
    "WordPiece": {"BertPreTokenizer"},
    "WordLevel": {"BertPreTokenizer"},
    "Unigram": {"WhitespaceSplit", "Metaspace"},
}


class Tokens(NamedTuple):
    """Some texts' tokens, end to end."""

    ids: tf.Tensor
    owners: tf.Tensor  # Each token's text.
    term_of: tf.Tensor  # Each token's place in `terms`.
    terms: tf.Tensor


class Words(NamedTuple):
    """Spans of normalized code points."""

    codes: tf.Tensor
    starts: tf.Tensor
    ends: tf.Tensor


# Each piece's id, its start among the code points, and its word.
Pieces = tuple[tf.Tensor, tf.Tensor, tf.Tensor]


def why_unsupported(stored: dict[str, Any]) -> str | None:
    model, finder = stored["model"], stored["pre_tokenizer"] or {"type": None}
    kind, finders = model["type"], finder.get("pretokenizers", [finder])
    if kind not in WORD_FINDERS or model.get("byte_fallback"):
        return f"its tokenizer is {kind} on bytes or pairs, and not WordPiece or Unigram"
    has_own_tokens = not all(token["special"] for token in stored["added_tokens"])
    if has_own_tokens or not {x["type"] for x in finders} <= WORD_FINDERS[kind]:
        return "its tokenizer has added tokens, or a way of its own to find words"
    return None


def tokenize(texts: tf.Tensor, stored: dict[str, Any], unit: str) -> Tokens:
    """As `Tokenizer`, for cleaned texts."""
    model = stored["model"]
    is_unigram = model["type"] == "Unigram"
    typed, text_of = flat.decoded(" " + sub(TYPED_SPECIAL_TOKEN, "< ", texts))
    characters = flat.characters(typed)
    table = _normalizer(json.dumps({x: stored[x] for x in ("normalizer", "pre_tokenizer")}))
    # `sources` leads from each normalized character back to the one that was typed.
    codes, sources = flat.decoded(table.get(characters, characters))
    is_space = tf.equal(codes, ord(" "))
    starts = flat.places(~is_space & flat.previous(is_space, True))
    ends = flat.places(~is_space & flat.following(is_space, True)) + 1
    if is_unigram:  # The space before a word is a part of it.
        codes, starts = tf.where(is_space, ord(SPACE), codes), starts - 1

    ids, firsts, words = MODELS[model["type"]](Words(codes, starts, ends), model)
    is_inside = tf.equal(words, flat.following(words, -1))
    lasts = tf.where(is_inside, flat.following(firsts, 0), tf.gather(ends, words))
    owners = tf.gather(text_of, tf.gather(sources, lasts - 1))
    if unit == "ngram":
        starts_term = tf.equal(flat.ranks(words) % MOST_PIECES, 0)
        (firsts,) = flat.kept(starts_term, tf.gather(sources, firsts))
        (lasts,) = flat.kept(flat.following(starts_term, True), tf.gather(sources, lasts - 1) + 1)
        terms = flat.lower(tf.strings.strip(flat.substrings(typed, firsts, lasts)))
        return Tokens(ids, owners, tf.cumsum(tf.cast(starts_term, tf.int32)) - 1, terms)

    if is_unigram:
        spelled = flat.substrings(codes, firsts, lasts)
    else:
        spelled = tf.gather(sorted(model["vocab"], key=model["vocab"].get), ids)
    if unit == "token":
        return Tokens(ids, owners, flat.indices(ids), spelled)
    bare = tf.strings.regex_replace(spelled, "^##(.*)", r"\1")
    return Tokens(ids, owners, words, flat.joined(bare, words, tf.size(starts)))


def _word_pieces(words: Words, model: dict[str, Any]) -> Pieces:
    vocabulary, prefix = model["vocab"], model["continuing_subword_prefix"]
    is_too_long = words.ends - words.starts > model["max_input_chars_per_word"]
    ends = tf.where(is_too_long, words.starts + 1, words.ends)
    lattice = Lattice(words.codes, words.starts, ends, max(map(len, vocabulary)))
    is_first = tf.equal(lattice.starts, tf.gather(words.starts, lattice.words))
    ids = Table(vocabulary, tf.int32).get(tf.where(is_first, "", prefix) + lattice.pieces, -1)
    chosen = lattice.longest_first(ids >= 0)
    ids, starts, owners = (tf.gather(x, chosen) for x in (ids, lattice.starts, lattice.words))
    # One unknown piece makes its whole word unknown.
    has_gap = tf.math.unsorted_segment_min(ids, owners, tf.size(ends)) < 0
    is_unknown = tf.gather(has_gap | is_too_long, owners)
    ids = tf.where(is_unknown, vocabulary[model["unk_token"]], ids)
    ids, starts, owners = flat.kept(~is_unknown | tf.gather(is_first, chosen), ids, starts, owners)
    return ids, starts, owners


def _unigram(words: Words, model: dict[str, Any]) -> Pieces:
    vocabulary = {piece: place for place, (piece, _) in enumerate(model["vocab"])}
    known = [score for _, score in model["vocab"]]
    lattice = Lattice(*words, max(map(len, vocabulary)))
    ids = Table(vocabulary, tf.int32).get(lattice.pieces, -1)
    # Of the unknown pieces, only single characters may be chosen.
    scores = tf.constant([IMPOSSIBLE, min(known) - UNKNOWN_PENALTY, *known], tf.float64)
    is_barred = (ids < 0) & (lattice.lengths > 1)
    chosen = lattice.likeliest(tf.gather(scores, tf.where(is_barred, 0, ids + 2)))
    ids, starts, owners = (tf.gather(x, chosen) for x in (ids, lattice.starts, lattice.words))
    is_fused = (ids < 0) & flat.previous(ids < 0, False) & (flat.ranks(owners) > 0)
    ids = tf.where(ids < 0, model["unk_id"], ids)
    ids, starts, owners = flat.kept(~is_fused, ids, starts, owners)
    return ids, starts, owners


def _whole_words(words: Words, model: dict[str, Any]) -> Pieces:
    unknown = model["vocab"][model["unk_token"]]
    ids = Table(model["vocab"], tf.int32).get(flat.substrings(*words), unknown)
    return ids, words.starts, flat.indices(ids)


@cache
def _normalizer(steps: str) -> Table:
    """Run the tokenizer's own first steps on each character. Spaces then part all words."""
    nothing = {"type": "WordLevel", "vocab": {}, "unk_token": ""}
    backend = tokenizers.Tokenizer.from_str(json.dumps(json.loads(steps) | {"model": nothing}))
    normalize = backend.normalizer.normalize_str if backend.normalizer else str
    find_words = backend.pre_tokenizer.pre_tokenize_str
    changes = {}
    for character in regex.findall(r"[^\p{Cn}\p{Cs}\U000F0000-\U0010FFFF]", every_character()):
        framed = find_words(f"a{normalize(character)}a")
        new = " ".join([word.removeprefix(SPACE) for word, _ in framed])[1:-1]
        if new != character:
            changes[character] = new
    return Table(changes, tf.string)


MODELS: dict[str, Callable[[Words, dict[str, Any]], Pieces]] = {
    "WordPiece": _word_pieces,
    "Unigram": _unigram,
    "WordLevel": _whole_words,
}
