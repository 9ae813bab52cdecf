"""A user's labelled texts, read in the way that the subtask calls for."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.labelled import labelled_corpus, read_labelled
from keras_offmask.corpora.labels import Known, onto_model
from keras_offmask.corpora.levelled import levelled_corpus, read_levelled


def own_file(path: str | Path, subtask: str, known: Known | None = None, **columns: Any) -> Corpus:
    if subtask == "a":
        return read_labelled(path, known=known, **columns)
    return read_levelled(path, subtask=subtask, **columns)


def own_texts(
    texts: Iterable[Any] | Corpus,
    labels: Iterable[Any],
    subtask: str,
    offensive: Sequence[str],
    known: Known | None = None,
) -> Corpus:
    if isinstance(texts, Corpus):
        return in_terms_of(texts, known) if known else texts
    if subtask == "a":
        return labelled_corpus(texts, labels, offensive=offensive, known=known)
    return levelled_corpus(texts, labels, subtask=subtask, offensive=offensive)


def in_terms_of(corpus: Corpus, known: Known) -> Corpus:
    """Rename a corpus's offensive and harmless labels to those of a model of two classes."""
    labels, offensive = map(tuple, known)
    if (
        corpus.subtask != "a"
        or set(corpus.labels) <= set(labels)
        or (len(labels), len(offensive)) != (2, 1)
    ):
        return corpus
    names = {"label": onto_model(corpus.labels, corpus.offensive, "", known)}
    test = None if corpus.test is None else corpus.test.replace(names)
    return replace(
        corpus, labels=labels, offensive=offensive, train=corpus.train.replace(names), test=test
    )
