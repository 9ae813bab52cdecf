"""Turns a run's finished stages into its metrics and its report."""

import os
import platform
import time
from collections.abc import Iterable
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.readers import read_swear_words
from keras_offmask.errors import Unavailable
from keras_offmask.evaluation.baselines import character_ngrams, lexicon
from keras_offmask.evaluation.intervals import paired_difference, summarise
from keras_offmask.evaluation.results import measure, with_labels, write_predictions, write_results
from keras_offmask.inference.classifier import Classifier
from keras_offmask.languages import LANGUAGES, clean
from keras_offmask.outputs.metrics import macro_f1
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.support.hardware import PROCESSOR
from keras_offmask.support.progress import log
from keras_offmask.training.data.rows import Split, at_most
from keras_offmask.training.plan import FINAL, Plan

LIBRARIES = ["tensorflow", "transformers", "openvino", "scikit-learn", "numpy"]
SETTINGS = ["language", "subtask", "head", "mask", "seed", "quick"]
# A sample of a larger corpus trains the baseline, as the n-grams of a text take some 5 kB.
MOST_NGRAM_ROWS = 100_000

Record = dict[str, Any]


class Stage(NamedTuple):
    """`predictions` has tables for "validation" and "test" rows, indexed as those rows are."""

    record: Record
    predictions: dict[str, pd.DataFrame]


def write_report(
    plan: Plan, stages: dict[str, Stage], started: float, results: Path, out: Path
) -> Record:
    """Write into `results`, which will become the folder `out`."""
    first, final, outputs = next(iter(stages.values())), stages.get(FINAL), plan.corpus.outputs
    searched = (
        {"threshold": first.record["threshold"]} if final and "threshold" in first.record else {}
    )
    replace(plan.config, **searched).save(results / "config.json")

    is_held_out = bool(plan.folds) or plan.final.test is not None
    if plan.folds:
        table, by_fold = _pooled(plan, [stage for stage in stages.values() if stage is not final])
    else:
        table, by_fold = _labelled(plan, first, "test" if is_held_out else "validation"), {}
    metrics = measure(table, outputs) | _description(plan, first.record) | by_fold
    if final:
        metrics["saved_model" if plan.saves_model else "model"] = final.record
    if final and is_held_out:
        validation = _labelled(plan, final, "validation")
        metrics["validation"] = measure(validation, outputs)
        write_predictions(validation, metrics, results / "validation_predictions.csv")
    metrics["baselines"] = _baseline_metrics(plan, is_held_out)
    if plan.start and plan.start.model.outputs[0].judges_offence and outputs[0].judges_offence:
        metrics["start"] = _beside_the_start(table, plan, plan.start.model)
    metrics["seconds"] = round(time.monotonic() - started)
    write_results(
        results,
        table.reset_index(drop=True),
        outputs,
        metrics,
        str(out) if plan.saves_model else None,
    )
    return metrics


def _beside_the_start(table: pd.DataFrame, plan: Plan, start: Classifier) -> Record:
    """Compare the two models' verdicts, offensive or not, on the same rows."""
    rows = table[table["label"] != ""]
    truth, new = (
        rows[x].isin(plan.corpus.offensive).to_numpy(int) for x in ("label", "prediction")
    )
    old = np.isin(start.answers(rows["text"])["prediction"], start.offensive_labels).astype(int)
    name = Path(plan.config.start_from or "").name
    return {
        "model": name,
        "macro_f1": macro_f1(truth, old),
        **paired_difference(truth, old, new)._asdict(),
    }


def _labelled(plan: Plan, stage: Stage, part: str) -> pd.DataFrame:
    predictions = stage.predictions[part]
    return with_labels(plan.corpus.rows_at(predictions.index), predictions)


def _pooled(plan: Plan, folds: Iterable[Stage]) -> tuple[pd.DataFrame, Record]:
    """Return all the folds' predictions, and the figures of each fold on its own."""
    tables, records = [], []
    for number, fold in enumerate(folds, 1):
        table = _labelled(plan, fold, "test")
        table.insert(1, "fold", number)
        figures = measure(table, plan.corpus.outputs)
        tables.append(table)
        records.append({"macro_f1": figures["macro_f1"], "loss": figures["loss"], **fold.record})
    mean = fmean(record["macro_f1"] for record in records)
    return pd.concat(tables), {"mean_fold_macro_f1": mean, "folds": records}


def _description(plan: Plan, record: Record) -> Record:
    """Return what metrics.json says about the run. `record` is that of its first model."""
    config, notices = plan.config, list(map(str, plan.notices))
    reached = record.get("validation_precision", 1)
    if config.target_precision and reached < config.target_precision:
        notices.append(
            f"No cut-off reaches a precision of {config.target_precision} on validation rows. "
            f"The model uses the most precise one, at {reached:.2f}."
        )
    scored_on = f"rows in {config.folds} folds" if plan.folds else plan.corpus.test_name
    if not plan.folds and plan.final.test is None:
        scored_on = "validation rows"
        if config.patience or config.search_threshold:
            notices.append(
                "These rows also chose the epoch or threshold, so the figures flatter a little. "
                "Run evaluate on other labelled texts for fair ones."
            )
    return {
        "corpus": plan.corpus.name,
        "scored_on": scored_on,
        "trained_on": plan.corpus.trained_on or plan.corpus.name,
        "encoder": plan.encoder.name,
        "encoder_revision": plan.encoder.revision,
        **{name: getattr(config, name) for name in SETTINGS},
        "leaks_labels": config.scores_from == "all",
        "offensive_labels": list(plan.corpus.offensive),
        "cutoff": record["cutoff"],
        "runtime": f"openvino-{record['precision']}" if plan.saves_model else "tensorflow",
        "processor": PROCESSOR,
        "cores": os.process_cpu_count(),
        "versions": {"python": platform.python_version()} | {n: version(n) for n in LIBRARIES},
        "left_out": plan.left_out,
        "notices": notices,
        "stand_ins": [f"{notice.fact}." for notice in plan.notices if notice.is_stand_in],
    }


def _baseline_metrics(plan: Plan, is_held_out: bool) -> Record:
    """Score the baselines on the rows that the model's verdict is scored on."""
    splits, corpus, config = plan.folds or [plan.final], plan.corpus, plan.config
    with_lexicon = is_held_out and LANGUAGES[config.language].has_swear_words
    scored = pd.concat(map(_scored, splits))
    predictions = {
        "character_ngrams": np.concatenate(
            [_character_ngrams(split, corpus, config) for split in splits]
        )
    }
    if with_lexicon and len(corpus.labels) == 2 and len(corpus.offensive) == 1:
        try:
            entries = [clean(entry, config.language) for entry in read_swear_words()]
            predictions["lexicon"] = lexicon(entries, scored["cleaned"]).astype(int)
        except Unavailable:
            log.warning("No lexicon baseline: its word list could not be downloaded.")
    truth = scored["truth"].to_numpy(int)
    return {name: summarise(truth, found, corpus.labels) for name, found in predictions.items()}


def _scored(split: Split) -> pd.DataFrame:
    return split.scored[split.scored["truth"] >= 0]


def _character_ngrams(split: Split, corpus: Corpus, config: Config) -> np.ndarray:
    """Where the model gets a cut-off from validation rows, so does this baseline."""
    # Otherwise it needs no validation rows, so it may learn from those that it is not scored on.
    train = split.train if config.calibrate else pd.concat(split.parts[:-1])
    train = at_most(train, MOST_NGRAM_ROWS, seed=0)
    texts = [*split.validation["cleaned"], *_scored(split)["cleaned"]]
    logits = character_ngrams(train["cleaned"], train["truth"].to_numpy(int), texts)
    validation, scored = np.split(logits, [len(split.validation)])
    if not config.calibrate:
        return scored.argmax(axis=1)
    rules = Outputs(corpus.outputs[:1])
    tuning = validation, split.validation[["truth"]].to_numpy(), config.target_precision
    classes = (
        rules.fair_classes(*tuning) if split.test is None else rules.fitted(*tuning).classes(scored)
    )
    return classes[:, 0]
