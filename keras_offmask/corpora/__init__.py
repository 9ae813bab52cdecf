"""Labelled texts: public corpora, the bundled samples and users' own."""

from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.labelled import labelled_corpus, read_labelled
from keras_offmask.corpora.own import own_file, own_texts
from keras_offmask.corpora.public import (
    CORPORA,
    PublicCorpus,
    configured_corpus,
    corpus_for_model,
    default_corpus,
    read_corpus,
)
from keras_offmask.corpora.published import read_swear_words
from keras_offmask.errors import Unavailable

__all__ = [
    "CORPORA",
    "Corpus",
    "PublicCorpus",
    "Unavailable",
    "configured_corpus",
    "corpus_for_model",
    "default_corpus",
    "labelled_corpus",
    "own_file",
    "own_texts",
    "read_corpus",
    "read_labelled",
    "read_swear_words",
]
