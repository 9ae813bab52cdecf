"""Makes a ready model from the data folder, through `train`."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.own_labels import labelled_corpus
from keras_offmask.corpora.written_rows import ATTRIBUTES, written_rows
from keras_offmask.inference.classifier import Classifier
from keras_offmask.inference.ready import load_classifier
from keras_offmask.support.files import staged
from keras_offmask.support.hardware import REDUCED_PRECISIONS
from keras_offmask.training.entry import train
from keras_offmask.training.ready import english, persian
from keras_offmask.training.ready.english_sources import ENGLISH_SOURCES
from keras_offmask.training.ready.teacher import Teacher

SHARED: dict[str, Any] = {
    "start_from": "",
    "portable": True,
    "balance_classes": False,
    "epochs": 2,
    "batch_size": 64,
}
SETTINGS: dict[str, dict[str, Any]] = {
    # English masks barely move attention, so a row's own label in them does no harm.
    "english": SHARED | {"cross_fit": False, "learning_rate": 2.5e-4},
    "persian": SHARED | {"validation_share": 0.08, "batch_size": 32},
}
TEACHER_TOKENS = 64
WRITTEN_DRAWS = 6
WRITTEN = "model-written sentences"
TERMS = {name: x.terms for name, x in (ENGLISH_SOURCES | persian.PERSIAN_SOURCES).items()}
TERMS[WRITTEN] = "MIT."


def rebuild(language: str, out: Path, leave_out: Collection[str] = ()) -> Classifier:
    """Train in `out/run`, and put the copy that the package ships in `out/<language>`.

    A second call goes on from where the first was stopped.
    """
    if not (out / "run" / "metrics.json").exists():
        rows = ready_rows(language, out / "teacher")
        corpus = as_corpus(rows[~rows["source"].isin(leave_out)], language)
        train(corpus, language=language, out=out / "run", **SETTINGS[language])
    with staged(out / language) as draft:
        load_classifier(out / "run").save(draft, for_serving=True)
    return load_classifier(out / language)


def ready_rows(language: str, teacher_cache: Path) -> pd.DataFrame:
    """Return `text`, `source`, `offence` and the attributes."""
    precision = next(iter(REDUCED_PRECISIONS), "float32")
    rows = english.corpus_rows(Teacher(teacher_cache, precision, TEACHER_TOKENS))
    written = written_rows(language, draws=WRITTEN_DRAWS)
    if language == "persian":
        rows = pd.concat([persian.corpus_rows(), persian.borrowed(rows)])
        written = pd.concat([written, written_rows("english")])
    else:
        rows = english.with_fewer_long_rows(rows)
    # First, so that of two like texts the written one is kept.
    return pd.concat([written.assign(source=WRITTEN), rows], ignore_index=True)


def as_corpus(rows: pd.DataFrame, language: str) -> Corpus:
    labels = (rows["offence"] >= 0.5).map({True: "OFF", False: "NOT"})
    corpus = labelled_corpus(rows["text"], labels, attributes=rows[list(ATTRIBUTES)])
    shares = rows["offence"].to_numpy("float32")[corpus.train["id"].astype(int) - 1]
    return replace(
        corpus,
        name=f"ready-{language}'s corpora",
        train=corpus.train.assign(share=shares),
        sources={name: TERMS[name] for name in rows["source"].unique()},
    )
