"""A training run from top to bottom: plan, fit, calibrate, save and report.

A run has stages, each of which trains one model: the final one, and one for each fold. Imports are
local where they need TensorFlow, so that a mistake in the plan is reported without that wait.
"""

import json
import shutil
import time
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.inference.cascade import Cascade
from keras_offmask.inference.windows import text_logits
from keras_offmask.storage.run_folder import check_free, in_progress
from keras_offmask.support.files import write_json
from keras_offmask.support.progress import log, progress_bar
from keras_offmask.training.distributed.cluster import role
from keras_offmask.training.plan import FINAL, Plan, make_plan
from keras_offmask.training.reporting import Record, Stage, write_report

if TYPE_CHECKING:
    from keras_offmask.training.fitting.learner import OneDevice
    from keras_offmask.training.fitting.trainer import Trainer

RECORD = "record.json"


def run(corpus: Corpus, config: Config, out: Path, overwrite: bool, needs_test: bool) -> Record:
    """Train as `config` says, write the results into `out`, and return the metrics."""
    place = role()
    if place.is_chief:
        check_free(out, overwrite)
    plan = make_plan(corpus, config, needs_test=needs_test)

    from keras_offmask.models.backend import GPUS, training_device
    from keras_offmask.training.fitting.learner import OneDevice

    log.info(training_device())
    if not place.is_chief:
        from keras_offmask.training.distributed.team import follow

        follow(plan)
        raise SystemExit  # Only the chief has results to return.
    with in_progress(out, str(config.changes()), plan.fingerprint(), overwrite) as work:
        if place.workers == 1 and GPUS < 2:
            return _carry_out(plan, work, OneDevice(), out)
        from keras_offmask.training.distributed.team import leading

        unfinished = [name for name in plan.stages if not (work / name / RECORD).exists()]
        with leading(plan, unfinished) as team:
            return _carry_out(plan, work, team, out)


def _carry_out(plan: Plan, work: Path, team: OneDevice, out: Path) -> Record:
    """Run each stage that an earlier try has not finished, and then write the report."""
    from keras_offmask.training.fitting.epochs import seconds_spent
    from keras_offmask.training.fitting.trainer import Trainer

    started = time.monotonic() - seconds_spent(work)
    stages: dict[str, Stage] = {}
    with closing(Trainer(plan, work, team)) as trainer:
        for name in plan.stages:
            if not (work / name / RECORD).exists():
                stage = _run_stage(plan, name, trainer, stages.get(FINAL), work / "results")
                _write_stage(stage, work / name)
            stages[name] = _read_stage(work / name)
    return write_report(plan, stages, started, work / "results", out)


def _run_stage(
    plan: Plan, name: str, trainer: Trainer, final: Stage | None, results: Path
) -> Stage:
    from keras_offmask.runtime.conversion import Converted
    from keras_offmask.training.fitting.shortcuts import (
        fastest_faithful,
        fitted_gate,
        same_precision,
    )
    from keras_offmask.training.saving import save_model

    # Fit.
    split = plan.stages[name]
    log.info(f"Training the {name} model on {len(split.train):,} rows.")
    fit, score = trainer.fit(split, name)
    record = fit.record()

    # Choose what scores the rows. A fold runs at the precision that the saved model does.
    if plan.saves_model:
        del score  # It holds the optimiser's gigabytes, which conversion needs.
        converted = Converted(fit.network)
        if final:
            scorer = same_precision(fit, converted, final.record)
        else:
            scorer, record["precision_checks"] = fastest_faithful(fit, converted)
        score, record["precision"], record["recheck"] = (
            scorer,
            scorer.engine.precision,
            scorer.recheck,
        )
    if gate := fitted_gate(fit, score):
        score, record["gate"] = Cascade(gate, score, gate.band), asdict(gate)

    # Calibrate.
    logits, outputs = fit.validate(score)
    record |= fit.cutoff_record(logits, outputs)

    # Save.
    if plan.saves_model and name == FINAL:
        save_model(fit, replace(scorer, gate=gate), outputs, logits, plan, results / "model")

    # Score the rows that the report is made from.
    tables = {"validation": outputs.table(logits, split.validation.index, fit.fair_classes(logits))}
    if split.test is not None:
        log.info(f"Scoring {len(split.test):,} rows.")
        texts = progress_bar("Scoring", plan.corpus.rows_at(split.test.index)["text"])
        logits = text_logits(texts, fit.preprocessor, score, outputs)
        tables["test"] = outputs.table(logits, split.test.index)
    return Stage(record, tables)


def _write_stage(stage: Stage, folder: Path) -> None:
    """Save a stage's results, and delete its checkpoints. The record marks it as finished."""
    for name, table in stage.predictions.items():
        table.to_parquet(folder / f"{name}.parquet")
    write_json(stage.record, folder / RECORD)
    for checkpoint in list(folder.rglob("epoch-*")):
        shutil.rmtree(checkpoint)


def _read_stage(folder: Path) -> Stage:
    tables = {path.stem: pd.read_parquet(path) for path in folder.glob("*.parquet")}
    return Stage(json.loads((folder / RECORD).read_bytes()), tables)
