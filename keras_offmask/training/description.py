"""What `metrics.json` says about a run, beside its figures."""

import os
import platform
from importlib.metadata import version
from typing import Any

from keras_offmask.hardware import PROCESSOR
from keras_offmask.training.plan import Plan

LIBRARIES = ["tensorflow", "transformers", "openvino", "scikit-learn", "numpy"]
SETTINGS = ["language", "subtask", "head", "mask", "seed", "quick"]


def describe(plan: Plan, record: dict[str, Any]) -> dict[str, Any]:
    """`record` is that of the run's first model."""
    config, notices = plan.config, list(plan.notices)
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
        "encoder": plan.pretrained.name,
        "encoder_revision": plan.pretrained.revision,
        **{name: getattr(config, name) for name in SETTINGS},
        "leaks_labels": config.scores_from == "all",
        "offensive_labels": list(plan.corpus.offensive),
        "cutoff": record["cutoff"],
        "runtime": "tensorflow" if config.measure_only else f"openvino-{record['precision']}",
        "processor": PROCESSOR,
        "cores": os.cpu_count(),
        "versions": {"python": platform.python_version()} | {n: version(n) for n in LIBRARIES},
        "left_out": plan.left_out,
        "notices": notices,
    }
