"""Metrics in words and tables, for the terminal and for the report."""

from typing import Any

import numpy as np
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
    if start := metrics.get("start"):
        other = f"{start['model']}, its start, which scores {start['macro_f1']:.3f} on these rows"
        lines.append(f"The new model {change_in_words(start, other)}.")
    if metrics["left_out"]:
        lines.append(left_out(metrics["left_out"]))
    return lines


def change_in_words(difference: dict[str, Any], other: str) -> str:
    low, high = difference["interval"]
    verdict = (
        "beats" if low > 0 else "is worse than" if high < 0 else "does not clearly differ from"
    )
    return f"{verdict} {other}: macro-F1 {difference['change']:+.3f} [{low:+.3f}, {high:+.3f}]"


def plain_words(metrics: dict[str, Any]) -> str | None:
    """Say how much is caught and how often a flag is right, if the model judges offence."""
    harmless = len(metrics["classes"]) - len(metrics["offensive_labels"])
    counts = np.array(metrics["confusion_matrix"])
    hits, offensive = counts[harmless:, harmless:].sum(), counts[harmless:].sum()
    flagged, others = counts[:, harmless:].sum(), counts[:harmless].sum()
    if not harmless:
        return None
    parts = {
        f"catches {hits / max(offensive, 1):.0%} of the offensive texts": offensive,
        f"is right in {hits / max(flagged, 1):.0%} of its flags": flagged,
        f"flags {(flagged - hits) / max(others, 1):.0%} of the harmless texts": others,
    }
    *first, last = (part for part, rows in parts.items() if rows)
    return f"The model {', '.join(first)}{' and ' if first else ''}{last}."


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


def attribute_table(metrics: dict[str, Any]) -> pd.DataFrame:
    """Precision and recall are those at a probability of 0.5."""
    found = metrics.get("attributes", {})
    table = pd.DataFrame({"attribute": name, **figures} for name, figures in found.items())
    return table.rename(columns={"roc_auc": "ROC AUC", "with_it": "rows with it"}).round(3)


def as_text(metrics: dict[str, Any]) -> str:
    tables = class_table(metrics), attribute_table(metrics)
    table = "\n\n".join(x.to_string(index=False) for x in tables if len(x))
    notices = [f"Note: {notice}" for notice in metrics["notices"]]
    return "\n".join(
        [
            table,
            "",
            *facts(metrics),
            "",
            *filter(None, [plain_words(metrics)]),
            headline(metrics),
            *notices,
        ]
    )


def with_interval(figures: dict[str, Any], name: str) -> str:
    low, high = figures[f"{name}_interval"]
    return f"{figures[name]:.3f} [{low:.3f}, {high:.3f}]"
