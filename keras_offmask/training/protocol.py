"""Carries out a plan: its stages, then the figures and files that come of them."""

import time
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import pandas as pd

from keras_offmask.evaluation.results import measure, with_labels, write_predictions, write_results
from keras_offmask.training.comparison import baseline_metrics
from keras_offmask.training.description import describe
from keras_offmask.training.epochs import seconds_spent
from keras_offmask.training.plan import FINAL, Plan
from keras_offmask.training.stages import Record, Stage, run_stages


def carry_out(plan: Plan, work: Path) -> Record:
    """Write the results into `work / "results"`, going on from any checkpoints in `work`."""
    started = time.monotonic() - seconds_spent(work)
    results, levels = work / "results", plan.corpus.levels
    stages = run_stages(plan, work)
    first = next(iter(stages.values())).record
    final = stages.pop(FINAL, None)
    searched = {"threshold": first["threshold"]} if final and "threshold" in first else {}
    replace(plan.config, **searched).save(results / "config.json")

    is_held_out = bool(plan.folds) or plan.final.test is not None
    by_fold: Record = {}
    if final and not plan.folds:
        table = _labelled(plan, final, "test" if is_held_out else "validation")
    else:
        table, by_fold = _pooled(plan, stages.values())
    metrics = measure(table, levels) | describe(plan, first) | by_fold
    if final:
        metrics["model" if plan.config.measure_only else "saved_model"] = final.record
    if final and is_held_out:
        validation = _labelled(plan, final, "validation")
        metrics["validation"] = measure(validation, levels)
        write_predictions(validation, metrics, results / "validation_predictions.csv")
    with_lexicon = is_held_out and plan.config.language == "persian"
    metrics["baselines"] = baseline_metrics(
        plan.folds or [plan.final], plan.corpus, plan.config, with_lexicon
    )
    metrics["seconds"] = round(time.monotonic() - started)
    write_results(results, table.reset_index(drop=True), levels, metrics)
    return metrics


def _labelled(plan: Plan, stage: Stage, part: str) -> pd.DataFrame:
    predictions = stage.predictions[part]
    return with_labels(plan.corpus.rows_at(predictions.index), predictions)


def _pooled(plan: Plan, folds: Iterable[Stage]) -> tuple[pd.DataFrame, Record]:
    """Return all the folds' predictions, and the figures of each fold on its own."""
    tables, records = [], []
    for number, fold in enumerate(folds, 1):
        table = _labelled(plan, fold, "test")
        table.insert(1, "fold", number)
        figures = measure(table, plan.corpus.levels)
        tables.append(table)
        records.append({"macro_f1": figures["macro_f1"], "loss": figures["loss"], **fold.record})
    mean = fmean(record["macro_f1"] for record in records)
    return pd.concat(tables), {"mean_fold_macro_f1": mean, "folds": records}
