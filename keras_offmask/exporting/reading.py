"""Raw strings to scored tokens: `Preprocessor.read` as a graph."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from keras_offmask.exporting import flat
from keras_offmask.exporting.cleaner import clean
from keras_offmask.exporting.respelling import respell
from keras_offmask.exporting.scores import scores_of
from keras_offmask.exporting.tokenizer import tokenize
from keras_offmask.models.backend import tf
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.preprocessing.respelling import Respeller
from keras_offmask.preprocessing.tokenizer import Tokens


class Texts(NamedTuple):
    """All the texts' tokens end to end, and where each text starts and ends among them."""

    ids: tf.Tensor
    scores: tf.Tensor
    starts_word: tf.Tensor
    starts: tf.Tensor
    ends: tf.Tensor


def stored_tokenizer(folder: Path) -> dict[str, Any]:
    return json.loads((folder / "tokenizer.json").read_bytes())


def read(texts: tf.Tensor, preprocessor: Preprocessor, folder: Path) -> Texts:
    """The preprocessor has been saved in `folder`, and its tables are taken from there."""
    config, unknown = preprocessor.config, preprocessor.tokenizer.unknown_id
    cleaned = clean(texts, config)
    words, owners = flat.split(cleaned, " ")
    # Each distinct word is worked out once.
    words, copies = tf.unique(words)
    if config.undisguise:
        words = respell(words, Respeller(preprocessor.scores, config.language))
    tokens = tokenize(words, stored_tokenizer(folder), config.score_unit)
    scores = scores_of(tokens, folder / "scores.sqlite", config.score_unit)
    at, word_of = flat.ranges(*(flat.count_up_to(tokens.owners, x) for x in (copies - 1, copies)))
    owners = tf.gather(owners, word_of)

    # Cleaning alone says which texts are empty, so any other gets at least the unknown token.
    lost = flat.places(tf.equal(flat.counts(owners, tf.size(texts)), 0) & tf.not_equal(cleaned, ""))
    owners = tf.concat([owners, lost], 0)
    order = tf.argsort(owners, stable=True)
    at = tf.gather(tf.concat([at, tf.fill(tf.shape(lost), tf.size(scores))], 0), order)
    unknown_score = preprocessor.scores.of_pieces([Tokens([unknown], [""], [1])])
    sizes = flat.counts(owners, tf.size(texts))
    return Texts(
        tf.gather(tf.concat([tokens.ids, [unknown]], 0), at),
        tf.gather(tf.concat([scores, unknown_score], 0), at),
        tf.gather(tf.concat([tf.equal(flat.ranks(tokens.term_of), 0), [True]], 0), at),
        tf.cumsum(sizes, exclusive=True),
        tf.cumsum(sizes),
    )
