"""The public ways to start training. Keyword `settings` are the fields of `Config`."""

import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.own_labels import own_texts
from keras_offmask.corpora.public import default_corpus
from keras_offmask.corpora.shares import AttributeColumns
from keras_offmask.inference.classifier import Classifier
from keras_offmask.storage.model_folder import open_model
from keras_offmask.training.own_settings import for_own_data, suited_to
from keras_offmask.training.run import run
from keras_offmask.training.settings import checked


def train(
    texts: Iterable[str] | Corpus,
    labels: Iterable[Any] = (),
    *,
    language: str | None = None,
    preset: str | None = None,
    offensive_labels: Sequence[str] = (),
    attributes: AttributeColumns | None = None,
    picked_as: Iterable[str] | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    **settings: Any,
) -> Classifier:
    """Train on your own labelled texts, given as lists or pandas columns.

    `preset` is "fast" or "best". By default it is "fast", or "best" if an `encoder` is named.
    `attributes` has a column for each further yes/no output, as in `rows[["insult", "threat"]]`.
    `picked_as` is that column of a sheet from `pick`, whose random rows then validate.
    `start_from` names a model to go on from, which also gives the language; "" starts afresh.
    With `out`, the model and its report are written there and an interrupted run resumes.
    Without it, the model lasts as long as the returned classifier: keep it with `save`.

    >>> train(rows["text"], rows["label"], language="english", out="my-model")  # doctest: +SKIP
    """
    if isinstance(texts, Corpus):
        settings.setdefault("subtask", texts.subtask)
    subtask = for_own_data(language, preset, **settings).subtask
    corpus = own_texts(
        texts, labels, subtask, offensive_labels, attributes=attributes, picked_as=picked_as
    )
    config = suited_to(corpus, language, preset, **settings)
    scratch = None if out else tempfile.TemporaryDirectory(prefix="keras-offmask-")
    folder = Path(scratch.name if scratch else str(out)).expanduser()
    run(corpus, config, folder, overwrite, needs_test=False)
    classifier = Classifier(*open_model(folder), mask=config.mask, head=config.head)
    classifier.scratch = scratch
    return classifier


def run_experiment(
    config: Config,
    corpus: Corpus | None = None,
    *,
    out: str | Path | None = None,
    overwrite: bool = False,
) -> dict[str, Any]:
    """Follow the paper's protocol, by default on the language's usual corpus. Return metrics.

    The config's `mask` and `head` may be functions of your own. With `out`, the model and the
    report are kept there, and an interrupted run resumes.

    >>> run_experiment(Config("english", "nuli", "eq5", epochs=1))["macro_f1"]  # doctest: +SKIP
    """
    config = checked(config)
    corpus = corpus or default_corpus(config.language, config.subtask)
    with tempfile.TemporaryDirectory(prefix="keras-offmask-") as scratch:
        return run(corpus, config, Path(out or scratch).expanduser(), overwrite, needs_test=True)


def cross_validate(config: Config, corpus: Corpus | None = None, **options: Any) -> dict[str, Any]:
    """Call `run_experiment` over folds: five, unless `config` says otherwise.

    `macro_f1` pools all the folds' predictions, and `folds` has each one's own figures.
    """
    return run_experiment(replace(config, folds=config.folds or 5), corpus, **options)
