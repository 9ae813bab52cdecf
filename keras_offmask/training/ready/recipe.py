"""Makes a ready model from the data folder, through `train`."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.corpora.corpus import AT_RANDOM, PICKED, Corpus
from keras_offmask.corpora.own_labels import labelled_corpus
from keras_offmask.corpora.written_rows import ATTRIBUTES, written_rows
from keras_offmask.inference.classifier import Classifier
from keras_offmask.inference.ready import load_classifier
from keras_offmask.support.files import staged
from keras_offmask.support.hardware import REDUCED_PRECISIONS
from keras_offmask.training.entry import train
from keras_offmask.training.ready import english, persian
from keras_offmask.training.ready.english_sources import ENGLISH_SOURCES
from keras_offmask.training.ready.teacher import Labeller, Teacher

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
SLIM_ROUND: dict[str, Any] = {
    "slim": True,
    "batch_size": 64,
    "learning_rate": 3e-4,
    "rehearse": False,
    # A veiled threat has no alarming word, so the gate would pass it unread.
    "gate": False,
}
LAST_ROUND: dict[str, Any] = SLIM_ROUND | {"slim": False, "tuned_layers": 5, "learning_rate": 2e-4}
LAST_ROUNDS_ROWS = 90_000  # Of the corpora, at most. Fewer leave more weight to the written lines.
# Mere rudeness is taught this much lower than the grave kinds, so that the worst texts rank first.
# No Persian corpus labels those kinds, so nothing could show that it helps there.
RUDENESS_DISCOUNT = {"english": 0.2, "persian": 0.0}
GRAVE = ["identity_attack", "threat", "severe_toxicity"]
EARLIER_MODELS_SHARE = 0.5  # Of a later round's targets, beside the corpora's labels.
HARD_DRAWS, HARD_COPIES = 5, 3
STOP_SHARE, HANDLE_SHARE = 0.5, 0.2
TEACHER_TOKENS = 64
WRITTEN_DRAWS = 6
WRITTEN = "model-written sentences"
TERMS = {name: x.terms for name, x in (ENGLISH_SOURCES | persian.PERSIAN_SOURCES).items()}
TERMS[WRITTEN] = "MIT."


def rebuild(language: str, out: Path, leave_out: Collection[str] = ()) -> Classifier:
    """Train in `out`, and put the copy that the package ships in `out/<language>`.

    A second call goes on from where the first was stopped.
    """
    teacher = Teacher(out / "teacher", next(iter(REDUCED_PRECISIONS), "float32"), TEACHER_TOKENS)

    def trained(
        name: str, rows: Callable[[], pd.DataFrame], discount: float = 0, **settings: Any
    ) -> Path:
        if not (out / name / "metrics.json").exists():
            every = rows()
            corpus = as_corpus(every[~every["source"].isin(leave_out)], language, discount)
            train(corpus, language=language, out=out / name, **SETTINGS[language] | settings)
        return out / name

    if not (slim := out / "slim").exists():
        run = trained("run", partial(ready_rows, language, teacher))
        rows = partial(slim_rows, language, teacher, run)
        _copy_for_serving(trained("slim-run", rows, start_from=run, **SLIM_ROUND), slim)
    rows = partial(last_rows, language, teacher, slim)
    run = trained("last-run", rows, RUDENESS_DISCOUNT[language], start_from=slim, **LAST_ROUND)
    return _copy_for_serving(run, out / language)


def _copy_for_serving(run: Path, folder: Path) -> Classifier:
    with staged(folder) as draft:
        load_classifier(run).save(draft, for_serving=True)
    return load_classifier(folder)


def ready_rows(language: str, teacher: Labeller) -> pd.DataFrame:
    """Return `text`, `source`, `offence` and the attributes."""
    rows, written = english.corpus_rows(teacher), written_rows(language, draws=WRITTEN_DRAWS)
    if language == "persian":
        rows = pd.concat([persian.corpus_rows(), persian.borrowed(rows)])
        written = pd.concat([written, written_rows("english")], ignore_index=True)
        written["text"] = restyled(written["text"])
    else:
        rows = english.with_fewer_long_rows(rows)
    # First, so that of two like texts the written one is kept.
    return pd.concat([written.assign(source=WRITTEN), rows], ignore_index=True)


def slim_rows(language: str, teacher: Teacher, first_run: Path) -> pd.DataFrame:
    """The first round's rows, and the kinds of line that its model gets wrong.

    The corpora of hate speech teach, for one, that any statement about a group is an attack.
    """
    first = partial(answers_of, load_classifier(first_run))
    return _later_rows(language, teacher, ready_rows(language, teacher), first, ["hard"])


def last_rows(language: str, teacher: Teacher, slim: Path) -> pd.DataFrame:
    """Some of the slim round's rows, and the kinds of line that its model still gets wrong."""
    # It has learned the teacher's labels by now, and is far quicker.
    own = partial(answers_of, load_classifier(slim))
    rows = ready_rows(language, own)
    unwritten = rows[rows["source"] != WRITTEN].sample(frac=1, random_state=0)
    rows = rows.drop(unwritten.index[LAST_ROUNDS_ROWS:])
    return _later_rows(language, teacher, rows, own, ["hard", "last"])


def answers_of(model: Classifier, texts: Sequence[str]) -> pd.DataFrame:
    answers = model.answers(texts)
    return pd.DataFrame({"offence": answers["p_OFF"], **{x: answers[f"p_{x}"] for x in ATTRIBUTES}})


def _later_rows(
    language: str, teacher: Teacher, rows: pd.DataFrame, earlier: Labeller, folders: list[str]
) -> pd.DataFrame:
    """Mix the earlier model's answers in, and add the lines of `folders` and rows to validate."""
    written, rows = (rows[(rows["source"] == WRITTEN) == wanted] for wanted in (True, False))
    answers = earlier(rows["text"].tolist()).set_axis(rows.index)
    known = rows[answers.columns].fillna(answers)
    rows = rows.assign(**known + EARLIER_MODELS_SHARE * (answers - known))
    hard = [written_rows(language, x, HARD_DRAWS, y) for x in range(HARD_COPIES) for y in folders]
    written = pd.concat([*hard, written, written]).assign(source=WRITTEN)
    learned = pd.concat([written, rows], ignore_index=True)
    learned = learned.assign(text=restyled(learned["text"]), **{PICKED: ""})
    fresh = (
        english.corpus_rows(teacher, english.SECOND_VALIDATION)
        if language == "english"
        else persian.corpus_rows(english.SECOND_VALIDATION)
    )
    # As in a sheet from `pick`, the rows that are marked so validate.
    return pd.concat([learned, fresh.assign(**{PICKED: AT_RANDOM})], ignore_index=True)


def restyled(texts: pd.Series) -> pd.Series:
    """Deal final full stops and leading handles at random.

    Each corpus has its habits, and a model would take a missing full stop for a sign of hate.
    """
    rng, bare = np.random.default_rng(0), texts.str.rstrip(". \n")
    has_stop = (rng.random(len(texts)) < STOP_SHARE) & bare.str[-1:].str.isalnum()
    return (
        np.where(rng.random(len(texts)) < HANDLE_SHARE, "@USER ", "")
        + bare
        + np.where(has_stop, ".", "")
    )


def as_corpus(rows: pd.DataFrame, language: str, rudeness_discount: float) -> Corpus:
    labels = (rows["offence"] >= 0.5).map({True: "OFF", False: "NOT"})
    corpus = labelled_corpus(
        rows["text"], labels, attributes=rows[list(ATTRIBUTES)], picked_as=rows.get(PICKED)
    )
    mildness = 1 - rows[GRAVE].fillna(0).max(axis=1)
    graded = rows["offence"] * (1 - rudeness_discount * mildness)
    shares = graded.to_numpy("float32")[corpus.train["id"].astype(int) - 1]
    return replace(
        corpus,
        name=f"ready-{language}'s corpora",
        train=corpus.train.assign(share=shares),
        sources={name: TERMS[name] for name in rows["source"].unique()},
    )
