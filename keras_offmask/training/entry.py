"""The public ways to start training. Keyword `settings` are the fields of `Config`."""

import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from keras_offmask.classifier import Classifier
from keras_offmask.config import Config
from keras_offmask.corpora import Corpus, default_corpus, own_texts
from keras_offmask.run_folder import check_free, in_progress
from keras_offmask.sampling import release_freed_texts
from keras_offmask.storage import open_model
from keras_offmask.training.cluster import role
from keras_offmask.training.plan import make_plan
from keras_offmask.training.settings import checked, for_own_data


def train(
    texts: Iterable[str] | Corpus,
    labels: Iterable[Any] = (),
    *,
    language: str,
    preset: str | None = None,
    offensive_labels: Sequence[str] = (),
    out: str | Path | None = None,
    overwrite: bool = False,
    **settings: Any,
) -> Classifier:
    """Train on your own labelled texts, given as lists or pandas columns.

    `preset` is "fast" or "best". By default it is "fast", or "best" if an `encoder` is named.
    With `out`, the model and its report are written there and an interrupted run resumes.
    Without it, the model lasts as long as the returned classifier: keep it with `save`.
    """
    if isinstance(texts, Corpus):
        settings.setdefault("subtask", texts.subtask)
    config = for_own_data(language, preset, **settings)
    corpus = own_texts(texts, labels, config.subtask, offensive_labels)
    if out is not None:
        run(corpus, config, Path(out).expanduser(), overwrite, needs_test=False)
        return Classifier(*open_model(out))
    scratch = tempfile.TemporaryDirectory(prefix="keras-offmask-")
    run(corpus, config, Path(scratch.name), overwrite, needs_test=False)
    classifier = Classifier(*open_model(scratch.name))
    vars(classifier)["_scratch"] = scratch  # The folder goes when its last owner does.
    return classifier


def run_experiment(
    config: Config,
    corpus: Corpus | None = None,
    *,
    out: str | Path | None = None,
    overwrite: bool = False,
) -> dict[str, Any]:
    """Follow the paper's protocol, by default on the language's usual corpus. Return metrics."""
    config = checked(config)
    corpus = corpus or default_corpus(config.language, config.subtask)
    if out is not None:
        return run(corpus, config, Path(out).expanduser(), overwrite, needs_test=True)
    with tempfile.TemporaryDirectory(prefix="keras-offmask-") as scratch:
        return run(corpus, config, Path(scratch), overwrite, needs_test=True)


def cross_validate(config: Config, corpus: Corpus | None = None, **options: Any) -> dict[str, Any]:
    """`run_experiment` over folds, five unless `config` says otherwise, in any language."""
    return run_experiment(replace(config, folds=config.folds or 5), corpus, **options)


def run(
    corpus: Corpus, config: Config, out: Path, overwrite: bool, needs_test: bool
) -> dict[str, Any]:
    """On a worker that is not the chief, this ends the program: there are no results to return."""
    if is_chief := role().is_chief:
        check_free(out, overwrite)
    plan = make_plan(corpus, config, needs_test=needs_test)
    release_freed_texts()
    # Only below is TensorFlow needed.
    if not is_chief:
        from keras_offmask.training.workers import follow

        follow(plan)
        raise SystemExit
    with in_progress(out, repr(config), plan.fingerprint(), overwrite) as work:
        from keras_offmask.training.workers import lead

        return lead(plan, work)
