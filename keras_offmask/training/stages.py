"""Training and scoring each of a run's models, once: a resumed run skips the finished ones."""

import json
import shutil
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from keras_offmask.decision import Decision
from keras_offmask.outputs import Outputs
from keras_offmask.progress import log, progress_bar
from keras_offmask.runtime.conversion import Converted
from keras_offmask.scoring import RowScorer, text_logits
from keras_offmask.staging import staged
from keras_offmask.storage import write_json
from keras_offmask.training.fit import Fit
from keras_offmask.training.plan import FINAL, Plan
from keras_offmask.training.precision import fastest_faithful
from keras_offmask.training.saving import save_model
from keras_offmask.training.trainer import Trainer

RECORD = "record.json"

Record = dict[str, Any]


class Stage(NamedTuple):
    """`predictions` has tables for "validation" and "test" rows, indexed as those rows are."""

    record: Record
    predictions: dict[str, pd.DataFrame]


def run_stages(plan: Plan, work: Path) -> dict[str, Stage]:
    """Each of `plan.stages`. A model to save goes into `work / "results"`."""
    stages: dict[str, Stage] = {}
    with closing(Trainer(plan, work)) as trainer:
        for name in plan.stages:
            if name == FINAL:
                compute = partial(_final_model, plan, trainer, work / "results")
            else:
                compute = partial(_fold, plan, trainer, name, stages.get(FINAL))
            stages[name] = _once(work / name, compute)
    return stages


def unfinished_stages(plan: Plan, work: Path) -> list[str]:
    return [name for name in plan.stages if not (work / name / RECORD).exists()]


def _once(folder: Path, compute: Callable[[], Stage]) -> Stage:
    """Keep what a stage leaves in place of its checkpoints."""
    if not (folder / RECORD).exists():
        stage = compute()
        for name, table in stage.predictions.items():
            table.to_parquet(folder / f"{name}.parquet")
        with staged(folder / RECORD) as draft:
            write_json(stage.record, draft)
        for checkpoint in list(folder.rglob("epoch-*")):
            shutil.rmtree(checkpoint)
    tables = {path.stem: pd.read_parquet(path) for path in folder.glob("*.parquet")}
    return Stage(json.loads((folder / RECORD).read_bytes()), tables)


def _final_model(plan: Plan, trainer: Trainer, results: Path) -> Stage:
    log.info(f"Training on {len(plan.final.train):,} rows.")
    fit = trainer.fit(plan.final, FINAL)
    record = _training_record(fit)
    if score := fit.unconverted:
        logits, outputs = fit.validate(score)
    else:
        serving = fastest_faithful(fit)
        save_model(fit, serving, plan, results / "model")
        score, logits, outputs = serving.engine, serving.validation_logits, serving.outputs
        record |= {"precision": serving.engine.precision, "precision_checks": serving.checks}

    tables = {"validation": outputs.table(logits, plan.final.validation.index)}
    if plan.config.calibrate:
        fair = fit.uncalibrated.fair_classes(
            logits, fit.validation_truth, plan.config.target_precision
        )
        for level, classes in zip(outputs.levels, fair.T, strict=True):
            tables["validation"][level.prediction_column] = np.array(level.labels, object)[classes]
    if plan.final.test is not None:
        tables["test"] = _predict(plan, fit, plan.final.test, score, outputs)
    return Stage(record | _cutoff_record(fit, logits, outputs), tables)


def _fold(plan: Plan, trainer: Trainer, name: str, saved: Stage | None) -> Stage:
    log.info(f"Training {name.replace('-', ' ')} of {len(plan.folds)}.")
    split = plan.stages[name]
    fit = trainer.fit(split, name)
    score = fit.unconverted
    if saved:  # Folds are scored at the precision that the saved model serves at.
        score = Converted(fit.network).engine(saved.record["precision"], fit.examples.rows)
    assert score
    if plan.config.calibrate:
        logits, outputs = fit.validate(score)
        cutoff = _cutoff_record(fit, logits, outputs)
    else:
        outputs, cutoff = fit.uncalibrated, {"cutoff": fit.uncalibrated.cutoff}
    record = _training_record(fit) | cutoff
    return Stage(record, {"test": _predict(plan, fit, split.scored, score, outputs)})


def _predict(
    plan: Plan, fit: Fit, rows: pd.DataFrame, score: RowScorer, outputs: Outputs
) -> pd.DataFrame:
    log.info(f"Scoring {len(rows):,} rows.")
    texts = progress_bar("Scoring", plan.corpus.rows_at(rows.index)["text"])
    return outputs.table(text_logits(texts, fit.preprocessor, score, outputs), rows.index)


def _cutoff_record(fit: Fit, validation_logits: np.ndarray, outputs: Outputs) -> Record:
    if not isinstance(rule := outputs.main, Decision):
        return {"cutoff": None}
    is_flagged = outputs.classes(validation_logits)[:, 0] >= rule.harmless_classes
    hits = fit.validation_truth[is_flagged, 0] >= rule.harmless_classes
    return {"cutoff": rule.cutoff, "validation_precision": float(hits.sum() / max(len(hits), 1))}


def _training_record(fit: Fit) -> Record:
    record: Record = {"epochs": [epoch._asdict() for epoch in fit.history]}
    if stack := fit.network.stack:
        record["ngram_share"] = round(float(stack.share[0]), 2)
    if fit.searched:
        record |= {"threshold": fit.preprocessor.config.threshold, "threshold_search": fit.searched}
    return record
