"""The results of Alavi et al. 2021 beside those of our recorded runs."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from keras_offmask.corpora.levels import CLASSES
from keras_offmask.evaluation.plots import confusion_grid
from keras_offmask.evaluation.summary import with_interval
from keras_offmask.papers.display import OURS, PUBLISHED, Table
from keras_offmask.papers.recipes import PERSIAN_HEADS, PERSIAN_PROBE, TABLES, english, persian
from keras_offmask.papers.records import published, recorded, sources

MACRO_F1 = "Macro-F1 [95% interval]"
FOLD_FIGURES = {"macro_f1": "F1", "loss": "Loss"}


def table4() -> Table:
    rows = []
    for theirs in published("alavi-english").to_dict("records"):
        names = {"Head": theirs.pop("head"), "Mask": theirs.pop("mask")}
        theirs[MACRO_F1] = theirs.pop("macro_f1")
        ours = dict.fromkeys(theirs)
        if record := recorded(english(*names.values())):
            by_class = record.metrics["classes"]
            ours = {key: by_class[key[:3]][key[4:]] for key in theirs if key != MACRO_F1}
            ours[MACRO_F1] = with_interval(record.metrics, "macro_f1")
        rows += [names | {"": OURS} | ours, names | {"": PUBLISHED} | theirs]
    return Table.of(rows, ["Head", "Mask", ""], sources(TABLES["table4"]))


def figure2(head: str = "kungfupanda") -> Figure:
    """The published matrices are rebuilt from Table 4's recalls and Table 2's counts."""
    sizes = published("alavi-corpora").query("part == 'test'")["rows"].to_numpy()
    matrices: dict[str, Any] = {}
    for mask in "plain", "eq5":
        record = recorded(english(head, mask))
        matrices[f"{OURS}: {head}, {mask}"] = record and record.metrics["confusion_matrix"]
        row = published("alavi-english").query("head == @head and mask == @mask").iloc[0]
        hits = np.rint(row[["NOT recall", "OFF recall"]].to_numpy(float) * sizes).astype(int)
        misses = sizes - hits
        matrices[f"{PUBLISHED}: {head}, {mask}"] = [[hits[0], misses[0]], [misses[1], hits[1]]]
    notes = sources(english(head, mask) for mask in ("plain", "eq5"))
    return confusion_grid("OLID's test set", matrices, CLASSES["a"], notes)


def folds_table(mask: str) -> Table:
    """Table 5 with the mask `plain`, and Table 6 with `eq6`."""
    rows = [row for head in PERSIAN_HEADS for row in _fold_rows(head, mask)]
    notes = sources(persian(head, mask) for head in PERSIAN_HEADS)
    return Table.of(rows, ["Head", "Figure", ""], notes)


def baselines() -> Table:
    """Every Persian run scores them on its own rows, so any one will do."""
    recipe = persian(PERSIAN_PROBE, "plain")
    found = record.metrics["baselines"] if (record := recorded(recipe)) else {}
    theirs = {"lexicon": published("alavi-persian").query("head == 'lexicon'")["macro_f1"].mean()}
    rows = (
        {
            "Baseline": name,
            MACRO_F1: with_interval(figures, "macro_f1"),
            PUBLISHED: theirs.get(name),
        }
        for name, figures in found.items()
    )
    return Table.of(rows, ["Baseline"], sources([recipe])[-1:])


def threshold_search() -> Table:
    (recipe,) = TABLES["threshold"]
    if not (record := recorded(recipe)):
        return Table(pd.DataFrame(), sources([recipe]))
    model, metrics = record.metrics["model"], record.metrics
    frame = pd.DataFrame([model["threshold_search"]], ["Validation macro-F1"])
    outcome = (
        f"Our {metrics['validation']['rows']:,} validation rows chose {model['threshold']}, where "
        f"their interval is {with_interval(metrics['validation'], 'macro_f1')}; the paper chose "
        f"0.6. That model scores {with_interval(metrics, 'macro_f1')} on a held-out fifth."
    )
    return Table(frame.rename_axis(columns="Threshold"), [outcome, *record.sources()])


def _fold_rows(head: str, mask: str) -> Iterator[dict[str, Any]]:
    theirs = published("alavi-persian").query("head == @head and mask == @mask")
    record = recorded(persian(head, mask))
    for figure, title in FOLD_FIGURES.items():
        names, ours = {"Head": head, "Figure": title}, {}
        if record:
            ours = _by_fold([fold[figure] for fold in record.metrics["folds"]])
        if record and figure == "macro_f1":
            ours["Pooled [95% interval]"] = with_interval(record.metrics, figure)
        yield names | {"": OURS} | ours
        yield names | {"": PUBLISHED} | _by_fold(theirs[figure].tolist())


def _by_fold(values: Sequence[float]) -> dict[str, Any]:
    return {f"Fold {n}": value for n, value in enumerate(values, 1)} | {"Mean": fmean(values)}
