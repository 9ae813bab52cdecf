"""A user's labelled texts, read in the way that the subtask calls for."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.labelled import labelled_corpus, read_labelled
from keras_offmask.corpora.labels import Known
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
        return texts
    if subtask == "a":
        return labelled_corpus(texts, labels, offensive=offensive, known=known)
    return levelled_corpus(texts, labels, subtask=subtask, offensive=offensive)
