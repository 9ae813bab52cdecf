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

from keras_offmask.decision import Decision
from keras_offmask.evaluation.metrics import log_loss, macro_f1
from keras_offmask.evaluation.results import Scored, write_results
from keras_offmask.progress import log
from keras_offmask.runtime.conversion import Converted
from keras_offmask.runtime.engine import Engine
from keras_offmask.scoring import Windows
from keras_offmask.staging import staged
from keras_offmask.storage import write_json
from keras_offmask.training.comparison import baseline_metrics
from keras_offmask.training.description import describe
from keras_offmask.training.plan import Plan
from keras_offmask.training.precision import fastest_faithful
from keras_offmask.training.saving import save_model
from keras_offmask.training.splits import Split
from keras_offmask.training.trainer import Fit, Trainer

Record = dict[str, Any]


def carry_out(plan: Plan, work: Path) -> Record:
    """Write the results into `work / "results"`, going on from any checkpoints in `work`."""
    started = time.monotonic()
    with closing(Trainer(plan, work)) as trainer:
        # First, because the folds are scored at the precision that this model will serve at.
        final = _once(work / "final", partial(_final_model, plan, trainer, work / "results"))
        folds = [
            _once(work / f"fold-{n}", partial(_fold, plan, trainer, n, final["precision"]))
            for n in range(1, len(plan.folds) + 1)
        ]

    splits, records = (plan.folds, folds) if folds else ([plan.final], [final])
    rows = pd.concat([split.scored for split in splits], keys=range(1, len(splits) + 1))
    rows = rows.assign(fold=rows.index.get_level_values(0)) if folds else rows
    scored = Scored(
        plan.corpus.labels,
        np.concatenate([record.pop("probabilities") for record in records]),
        np.concatenate([record.pop("classes") for record in records]),
    )
    with_lexicon = plan.config.language == "persian" and splits[0].test is not None
    metrics = scored.metrics(rows["label"]) | describe(plan, final)
    if folds:
        metrics["mean_fold_macro_f1"] = float(np.mean([fold["macro_f1"] for fold in folds]))
        metrics["folds"] = folds
    metrics["baselines"] = baseline_metrics(splits, plan.corpus, with_lexicon)
    metrics["seconds"] = round(time.monotonic() - started)
    write_results(work / "results", rows.reset_index(drop=True), scored, metrics)
    return metrics


def _once(folder: Path, compute: Callable[[], Record]) -> Record:
    """Keep a stage's record in place of its checkpoints, so that a resumed run skips it."""
    if not (folder / "record.json").exists():
        record = compute()
        with staged(folder / "record.json") as draft:
            write_json(record, draft)
        for checkpoint in list(folder.rglob("epoch-*")):
            shutil.rmtree(checkpoint)
    return json.loads((folder / "record.json").read_bytes())


def _final_model(plan: Plan, trainer: Trainer, results: Path) -> Record:
    log.info(f"Training the model to save, on {len(plan.final.train):,} rows.")
    fit = trainer.fit(plan.final, "final")
    serving = fastest_faithful(fit)
    save_model(fit, serving, plan, results / "model")
    fit.preprocessor.config.save(results / "config.json")

    decision, harmless = serving.decision, serving.decision.harmless_classes
    flagged = decision.classes(decision.probabilities(serving.validation_logits)) >= harmless
    hits = fit.validation_truth[flagged] >= harmless
    record = _training_record(fit) | {
        "precision": serving.engine.precision,
        "precision_checks": serving.checks,
        "cutoff": decision.cutoff,
        "validation_precision": float(hits.sum() / max(len(hits), 1)),
    }
    return record if plan.folds else record | _score(fit, plan.final, serving.engine, decision)


def _fold(plan: Plan, trainer: Trainer, number: int, precision: str) -> Record:
    log.info(f"Fold {number} of {len(plan.folds)}.")
    split = plan.folds[number - 1]
    fit = trainer.fit(split, f"fold-{number}")
    engine = Converted(fit.network).engine(precision, fit.training_rows)
    decision = fit.validate(engine)[1] if plan.config.calibrate else fit.uncalibrated
    return _score(fit, split, engine, decision) | _training_record(fit)


def _score(fit: Fit, split: Split, engine: Engine, decision: Decision) -> Record:
    windows = Windows(fit.preprocessor, split.scored["tokens"].tolist())
    probabilities = decision.probabilities(windows.logits(engine, decision))
    classes, truth = decision.classes(probabilities), split.scored["truth"].to_numpy()
    return {
        "macro_f1": macro_f1(truth, classes),
        "loss": log_loss(truth, probabilities),
        "probabilities": probabilities.tolist(),
        "classes": classes.tolist(),
    }


def _training_record(fit: Fit) -> Record:
    record: Record = {"epochs": [epoch._asdict() for epoch in fit.history]}
    if fit.searched:
        record |= {"threshold": fit.preprocessor.config.threshold, "threshold_search": fit.searched}
    return record
