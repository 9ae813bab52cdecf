"""The figures of a report. They use no pyplot, so they need no screen and change no settings."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

DPI = 130


def confusion_matrix(level: dict[str, Any], metrics: dict[str, Any]) -> Figure:
    """One level's matrix, under a title from its run's `metrics`."""
    labels = list(level["classes"])
    title = f"{metrics['corpus']}, {metrics['scored_on']}\n{metrics['encoder'].split('/')[-1]}"
    if metrics.get("leaks_labels"):
        title += "\nToken scores leak the test labels"
    figure, axes = _figure("Predicted", "True", side=max(4.2, 0.55 * len(labels)))
    axes.set_title(title, fontsize=9, parse_math=False)
    _draw_matrix(axes, np.array(level["confusion_matrix"]), labels)
    return figure


def confusion_grid(title: str, matrices: Mapping[str, ArrayLike], labels: Sequence[str]) -> Figure:
    """Titled matrices in a row."""
    figure = Figure((3 * len(matrices), 3.4), layout="constrained")
    for place, (name, counts) in enumerate(matrices.items(), 1):
        axes = figure.add_subplot(1, len(matrices), place, xlabel="Predicted", ylabel="True")
        axes.set_title(name, fontsize=10)
        _draw_matrix(axes, np.array(counts), labels)
    figure.suptitle(title)
    return figure


def precision_recall(is_offensive: np.ndarray, offence: np.ndarray, cutoff: float) -> Figure:
    from sklearn.metrics import PrecisionRecallDisplay

    figure, axes = _figure("Recall of offensive texts", "Precision")
    if is_offensive.any():
        PrecisionRecallDisplay.from_predictions(is_offensive, offence, name="Model", ax=axes)
        flagged = offence >= cutoff
        if flagged.any():
            point = flagged[is_offensive].mean(), is_offensive[flagged].mean()
            axes.plot(*point, "o", color="tab:red", label=f"Cut-off {cutoff:.2f}")
        axes.legend(loc="lower left")
    else:
        axes.text(0.5, 0.5, "No offensive rows", ha="center")
    axes.set(xlabel="Recall of offensive texts", ylabel="Precision")
    return figure


def calibration(is_offensive: np.ndarray, offence: np.ndarray) -> Figure:
    from sklearn.calibration import calibration_curve

    bins = int(np.clip(len(offence) // 30, 2, 10))
    found, expected = calibration_curve(
        is_offensive, offence.clip(0, 1), n_bins=bins, strategy="quantile"
    )
    figure, axes = _figure("Predicted probability of offence", "Share that is offensive")
    axes.plot([0, 1], [0, 1], ":", color="grey", label="Perfect")
    axes.plot(expected, found, "o-", label="Model")
    axes.legend(loc="upper left")
    return figure


def _draw_matrix(axes: Axes, counts: np.ndarray, labels: Sequence[str]) -> None:
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    axes.set_xticks(range(len(labels)), labels, parse_math=False, rotation=45 * (len(labels) > 3))
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    for (row, column), count in np.ndenumerate(counts):
        colour = "white" if shares[row, column] > 0.5 else "black"
        axes.text(column, row, f"{count:,}", ha="center", va="center", color=colour)


def _figure(x_label: str, y_label: str, side: float = 4.2) -> tuple[Figure, Axes]:
    figure = Figure((side, side), layout="constrained")
    return figure, figure.add_subplot(xlabel=x_label, ylabel=y_label)
