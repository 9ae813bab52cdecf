"""Metrics in words and tables, for the terminal and for the report."""

from typing import Any

import pandas as pd

from keras_offmask.corpora.levels import JOINT


def headline(metrics: dict[str, Any]) -> str:
    subtask = metrics["subtask"]
    level = "" if subtask == "a" else f", level {'A' if subtask == JOINT else subtask.upper()}"
    return (
        f"Macro-F1 {with_interval(metrics, 'macro_f1')} on {metrics['corpus']}{level} "
        f"({metrics['rows']:,} {metrics['scored_on']})"
    )


def facts(metrics: dict[str, Any]) -> list[str]:
    cutoff = "" if metrics["cutoff"] is None else f", cut-off {metrics['cutoff']:.2f}"
    lines = [
        f"Macro precision {metrics['macro_precision']:.3f}, macro recall "
        f"{metrics['macro_recall']:.3f}, weighted F1 {metrics['weighted_f1']:.3f}.",
        f"Loss {metrics['loss']:.3f}, accuracy {metrics['accuracy']:.3f}{cutoff}. "
        "Brackets hold 95% intervals.",
        f"Encoder {metrics['encoder']}, trained on {metrics['trained_on']}, "
        f"run as {metrics['runtime']}.",
    ]
    for name, level in metrics.get("levels", {}).items():
        score = with_interval(level, "macro_f1")
        lines.append(f"Macro-F1 at level {name.upper()}: {score} on {level['rows']:,} rows.")
    if folds := metrics.get("folds"):
        each = ", ".join(f"{fold['macro_f1']:.3f}" for fold in folds)
        lines.append(f"Macro-F1 by fold: {each}; mean {metrics['mean_fold_macro_f1']:.3f}.")
    for name, baseline in metrics.get("baselines", {}).items():
        score = with_interval(baseline, "macro_f1")
        lines.append(f"Baseline on the same rows, {name.replace('_', ' ')}: {score}.")
    if metrics["left_out"]:
        lines.append(left_out(metrics["left_out"]))
    return lines


def left_out(counts: dict[str, int]) -> str:
    reasons = ", ".join(f"{count:,} ({reason})" for reason, count in counts.items())
    return f"Rows left out: {reasons}."


def class_table(metrics: dict[str, Any]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "label": label,
            **{name: with_interval(figures, name) for name in ("precision", "recall", "f1")},
            "rows": figures["rows"],
        }
        for level in [metrics, *metrics.get("levels", {}).values()]
        for label, figures in level["classes"].items()
    )


def as_text(metrics: dict[str, Any]) -> str:
    table = class_table(metrics).to_string(index=False)
    notices = [f"Note: {notice}" for notice in metrics["notices"]]
    return "\n".join([table, "", *facts(metrics), "", headline(metrics), *notices])


def with_interval(figures: dict[str, Any], name: str) -> str:
    low, high = figures[f"{name}_interval"]
    return f"{figures[name]:.3f} [{low:.3f}, {high:.3f}]"
