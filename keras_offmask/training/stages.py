"""Training and scoring each of a run's models, once: a resumed run skips the finished ones."""

import json
import shutil
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from keras_offmask.outputs import Outputs
from keras_offmask.progress import log, progress_bar
from keras_offmask.runtime.conversion import Converted
from keras_offmask.runtime.engine import Engine
from keras_offmask.scoring import text_logits
from keras_offmask.staging import staged
from keras_offmask.storage import write_json
from keras_offmask.training.plan import Plan
from keras_offmask.training.precision import fastest_faithful
from keras_offmask.training.saving import save_model
from keras_offmask.training.trainer import Fit, Trainer

RECORD = "record.json"

Record = dict[str, Any]


class Stage(NamedTuple):
    """`predictions` has tables for "validation" and "test" rows, indexed as those rows are."""

    record: Record
    predictions: dict[str, pd.DataFrame]


def run_stages(plan: Plan, work: Path) -> list[Stage]:
    """The model to save, which goes into `work / "results"`, and then the folds."""
    first, *folds = plan.stages
    with closing(Trainer(plan, work)) as trainer:
        final = _once(work / first, partial(_final_model, plan, trainer, work / "results"))
        # The folds are scored at the precision that the saved model serves at.
        fold = partial(_fold, plan, trainer, precision=final.record["precision"])
        return [final, *(_once(work / name, partial(fold, name)) for name in folds)]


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
    return Stage(record, tables)


def _fold(plan: Plan, trainer: Trainer, name: str, precision: str) -> Stage:
    log.info(f"Training {name.replace('-', ' ')} of {len(plan.folds)}.")
    split = plan.stages[name]
    fit = trainer.fit(split, name)
    engine = Converted(fit.network).engine(precision, fit.examples.rows)
    outputs = fit.validate(engine)[1] if plan.config.calibrate else fit.uncalibrated
    return Stage(
        _training_record(fit), {"test": _predict(plan, fit, split.scored, engine, outputs)}
    )


def _predict(
    plan: Plan, fit: Fit, rows: pd.DataFrame, engine: Engine, outputs: Outputs
) -> pd.DataFrame:
    texts = progress_bar("Scoring", plan.corpus.rows_at(rows.index)["text"])
    return outputs.table(text_logits(texts, fit.preprocessor, engine, outputs), rows.index)


def _training_record(fit: Fit) -> Record:
    record: Record = {"epochs": [epoch._asdict() for epoch in fit.history]}
    if fit.searched:
        record |= {"threshold": fit.preprocessor.config.threshold, "threshold_search": fit.searched}
    return record
