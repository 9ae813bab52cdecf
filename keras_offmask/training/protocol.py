"""Carries out a plan: the model to save, then the folds, then the results."""

import json
import os
import platform
import shutil
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.decision import Decision
from keras_offmask.evaluation.results import Scored, write_results
from keras_offmask.hardware import PROCESSOR, openvino
from keras_offmask.progress import log
from keras_offmask.runtime.engine import Engine
from keras_offmask.scoring import Windows
from keras_offmask.staging import staged
from keras_offmask.storage import FLOAT_GRAPH, INT8_GRAPH, WEIGHTS, Meta, write_json
from keras_offmask.training.comparison import baseline_metrics
from keras_offmask.training.plan import Plan
from keras_offmask.training.precision import Serving, fastest_faithful, serve_at
from keras_offmask.training.splits import Split
from keras_offmask.training.trainer import Fit, Trainer

Record = dict[str, Any]
LIBRARIES = ["tensorflow", "transformers", "openvino", "scikit-learn", "numpy"]


def carry_out(plan: Plan, work: Path) -> Record:
    """Write the results into `work / "results"`, going on from any checkpoints in `work`."""
    started = time.monotonic()
    with closing(Trainer(plan, work)) as trainer:
        # First, because the folds are scored at the precision that this model will serve at.
        final = _once(work / "final", lambda: _final_model(plan, trainer, work / "results"))
        folds = [
            _once(work / f"fold-{n}", _fold(plan, trainer, n, final["precision"]))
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
    metrics = scored.metrics(rows["label"]) | _description(plan, final)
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
    with staged(results / "model") as draft:
        _save(fit, serving, plan, draft)
    fit.preprocessor.config.save(results / "config.json")
    record = _training_record(fit) | {
        "precision": serving.engine.precision,
        "precision_checks": serving.checks,
        "cutoff": serving.decision.cutoff,
    }
    return (
        record if plan.folds else record | _score(fit, plan.final, serving.engine, serving.decision)
    )


def _fold(plan: Plan, trainer: Trainer, number: int, precision: str) -> Callable[[], Record]:
    def compute() -> Record:
        log.info(f"Fold {number} of {len(plan.folds)}.")
        split = plan.folds[number - 1]
        fit = trainer.fit(split, f"fold-{number}")
        engine = serve_at(fit, precision)
        decision = fit.validate(engine)[1] if plan.config.calibrate else fit.uncalibrated
        record = _score(fit, split, engine, decision)
        scored = Scored(plan.corpus.labels, *map(np.array, record.values()))
        figures = scored.metrics(split.scored["label"])
        return {key: figures[key] for key in ("macro_f1", "loss")} | _training_record(fit) | record

    return compute


def _score(fit: Fit, split: Split, engine: Engine, decision: Decision) -> Record:
    windows = Windows(fit.preprocessor, split.scored["tokens"].tolist())
    probabilities = decision.probabilities(windows.logits(engine, decision))
    classes = decision.classes(probabilities)
    return {"probabilities": probabilities.tolist(), "classes": classes.tolist()}


def _training_record(fit: Fit) -> Record:
    record: Record = {"epochs": [epoch._asdict() for epoch in fit.history]}
    if fit.searched:
        record |= {"threshold": fit.preprocessor.config.threshold, "threshold_search": fit.searched}
    return record


def _save(fit: Fit, serving: Serving, plan: Plan, folder: Path) -> None:
    (folder / FLOAT_GRAPH).parent.mkdir(parents=True)
    fit.preprocessor.save(folder)
    fit.network.save_weights(folder / WEIGHTS)
    openvino.save_model(serving.float_graph, folder / FLOAT_GRAPH, compress_to_fp16=False)
    if serving.engine.precision == "int8":
        openvino.save_model(serving.engine.graph, folder / INT8_GRAPH, compress_to_fp16=False)
    Meta(
        labels=list(plan.corpus.labels),
        decision=asdict(serving.decision),
        corpus=plan.corpus.name,
        encoder=plan.pretrained.name,
        architecture=plan.pretrained.architecture,
        precision=serving.engine.precision,
        processor=PROCESSOR,
        notices=plan.notices,
    ).save(folder)


def _description(plan: Plan, final: Record) -> Record:
    config, notices = plan.config, list(plan.notices)
    scored_on = f"rows in {config.folds} folds" if plan.folds else "test rows"
    if not plan.folds and plan.final.test is None:
        scored_on = "validation rows"
        notices.append(
            "These rows also chose the epoch and the cut-off, so the figures flatter a little. "
            "Run evaluate on other labelled texts for fair ones."
        )
    return {
        "corpus": plan.corpus.name,
        "scored_on": scored_on,
        "encoder": plan.pretrained.name,
        **{name: getattr(config, name) for name in ("language", "head", "mask", "seed", "quick")},
        "leaks_labels": config.scores_from == "all",
        "offensive_labels": list(plan.corpus.offensive),
        "cutoff": final["cutoff"],
        "runtime": f"openvino-{final['precision']}",
        "processor": PROCESSOR,
        "cores": os.cpu_count(),
        "versions": {"python": platform.python_version()} | {n: version(n) for n in LIBRARIES},
        "left_out": plan.left_out,
        "notices": notices,
        "saved_model": final,
    }
