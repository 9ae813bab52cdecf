"""Carries out a plan: the model to save, then the folds, then the results."""

import json
import shutil
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.evaluation.results import measure, with_labels, write_predictions, write_results
from keras_offmask.outputs import Outputs
from keras_offmask.progress import log, progress_bar
from keras_offmask.runtime.conversion import Converted
from keras_offmask.runtime.engine import Engine
from keras_offmask.sampling import where
from keras_offmask.scoring import text_logits
from keras_offmask.staging import staged
from keras_offmask.storage import write_json
from keras_offmask.training.comparison import baseline_metrics
from keras_offmask.training.description import describe
from keras_offmask.training.epochs import seconds_spent
from keras_offmask.training.plan import Plan
from keras_offmask.training.precision import fastest_faithful
from keras_offmask.training.saving import save_model
from keras_offmask.training.trainer import Fit, Trainer

Record = dict[str, Any]
# What training one model leaves: facts about it, and its predictions for the "validation" and
# "test" rows, indexed as those are.
Stage = tuple[Record, dict[str, pd.DataFrame]]


def carry_out(plan: Plan, work: Path) -> Record:
    """Write the results into `work / "results"`, going on from any checkpoints in `work`."""
    started = time.monotonic() - seconds_spent(work)
    results, levels = work / "results", plan.corpus.levels
    with closing(Trainer(plan, work)) as trainer:
        # First, because the folds are scored at the precision that this model will serve at.
        final, predicted = _once(work / "final", partial(_final_model, plan, trainer, results))
        folds = [
            _once(work / name, partial(_fold, plan, trainer, name, final["precision"]))
            for name in list(plan.stages)[1:]
        ]

    validation = _labelled(plan, predicted["validation"])
    if folds:
        tables = [_labelled(plan, tests["test"]) for _, tests in folds]
        table = pd.concat(tables, keys=range(1, len(folds) + 1), names=["fold", None])
        table = table.reset_index("fold")[["id", "fold", *tables[0].columns[1:]]]
    else:
        table = _labelled(plan, predicted["test"]) if "test" in predicted else validation

    metrics = measure(table, levels) | describe(plan, final)
    if table is not validation:
        metrics["validation"] = measure(validation, levels)
        write_predictions(validation, metrics, results / "validation.csv")
    if folds:
        metrics["folds"] = [
            {name: figures[name] for name in ("macro_f1", "loss")} | record
            for figures, (record, _) in zip(
                (measure(t, levels) for t in tables), folds, strict=True
            )
        ]
        metrics["mean_fold_macro_f1"] = float(np.mean([f["macro_f1"] for f in metrics["folds"]]))
    with_lexicon = plan.config.language == "persian" and table is not validation
    metrics["baselines"] = baseline_metrics(plan.folds or [plan.final], plan.corpus, with_lexicon)
    metrics["seconds"] = round(time.monotonic() - started)
    write_results(results, table.reset_index(drop=True), levels, metrics)
    return metrics


def unfinished_stages(plan: Plan, work: Path) -> list[str]:
    return [name for name in plan.stages if not (work / name / "record.json").exists()]


def _once(folder: Path, compute: Callable[[], Stage]) -> Stage:
    """Keep what a stage leaves in place of its checkpoints, so that a resumed run skips it."""
    if not (folder / "record.json").exists():
        record, tables = compute()
        for name, table in tables.items():
            table.to_parquet(folder / f"{name}.parquet")
        with staged(folder / "record.json") as draft:
            write_json(record, draft)
        for checkpoint in list(folder.rglob("epoch-*")):
            shutil.rmtree(checkpoint)
    tables = {path.stem: pd.read_parquet(path) for path in folder.glob("*.parquet")}
    return json.loads((folder / "record.json").read_bytes()), tables


def _final_model(plan: Plan, trainer: Trainer, results: Path) -> Stage:
    log.info(f"Training the model to save, on {len(plan.final.train):,} rows.")
    fit = trainer.fit(plan.final, "final")
    serving = fastest_faithful(fit)
    save_model(fit, serving, plan, results / "model")
    fit.preprocessor.config.save(results / "config.json")

    outputs, validation = serving.outputs, plan.final.validation
    tables = {"validation": outputs.table(serving.validation_logits, validation.index)}
    if plan.final.test is not None:
        tables["test"] = _predict(plan, fit, plan.final.test, serving.engine, outputs)
    record = _training_record(fit) | {
        "precision": serving.engine.precision,
        "precision_checks": serving.checks,
        "cutoff": outputs.cutoff,
    }
    if outputs.cutoff is not None:
        is_flagged = tables["validation"]["prediction"].isin(plan.corpus.offensive)
        hits = validation["is_offensive"][is_flagged]
        record["validation_precision"] = float(hits.sum() / max(len(hits), 1))
    return record, tables


def _fold(plan: Plan, trainer: Trainer, name: str, precision: str) -> Stage:
    log.info(f"Training {name.replace('-', ' ')} of {len(plan.folds)}.")
    split = plan.stages[name]
    fit = trainer.fit(split, name)
    engine = Converted(fit.network).engine(precision, fit.examples.rows)
    outputs = fit.validate(engine)[1] if plan.config.calibrate else fit.uncalibrated
    return _training_record(fit), {"test": _predict(plan, fit, split.scored, engine, outputs)}


def _predict(
    plan: Plan, fit: Fit, rows: pd.DataFrame, engine: Engine, outputs: Outputs
) -> pd.DataFrame:
    texts = progress_bar("Scoring", _originals(plan, rows)["text"])
    return outputs.table(text_logits(texts, fit.preprocessor, engine, outputs), rows.index)


def _labelled(plan: Plan, predictions: pd.DataFrame) -> pd.DataFrame:
    return with_labels(_originals(plan, predictions), predictions)


def _originals(plan: Plan, rows: pd.DataFrame) -> pd.DataFrame:
    everything = plan.corpus.rows
    return where(everything, everything.index.isin(rows.index))


def _training_record(fit: Fit) -> Record:
    record: Record = {"epochs": [epoch._asdict() for epoch in fit.history]}
    if fit.searched:
        record |= {"threshold": fit.preprocessor.config.threshold, "threshold_search": fit.searched}
    return record
