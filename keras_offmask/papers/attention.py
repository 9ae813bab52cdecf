"""Draws heat maps of attention."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure
from matplotlib.image import AxesImage

from keras_offmask.languages.direction import direction_of


def heat_maps(attention: Mapping[str, np.ndarray], tokens: Sequence[str], title: str) -> Figure:
    """Draw each mask's [attending token, attended token] shares, two maps a row."""
    is_right_to_left = direction_of(tokens[1:-1]) == "rtl"
    if is_right_to_left:
        # A tatweel shows that a piece continues a word, and keeps its letters joined.
        tokens = [token.replace("##", "ـ") for token in tokens]
    rows = (len(attention) + 1) // 2
    figure = Figure((9, 4.3 * rows), layout="constrained")
    for place, (mask, shares) in enumerate(attention.items(), 1):
        axes = figure.add_subplot(rows, 2, place, title=mask)
        image = _heat_map(axes, shares, tokens)
        axes.xaxis.set_inverted(is_right_to_left)
    label = "Share of attention (square-root scale)"
    figure.colorbar(image, ax=figure.axes, shrink=0.6, label=label)
    figure.suptitle(title, fontsize=10)
    return figure


def _heat_map(axes: Axes, shares: np.ndarray, tokens: Sequence[str]) -> AxesImage:
    axes.set(xlabel="Attended to", ylabel="Attending")
    axes.set_xticks(range(len(tokens)), tokens, rotation=90, fontsize=9, parse_math=False)
    axes.set_yticks(range(len(tokens)), tokens, fontsize=9, parse_math=False)
    return axes.imshow(shares, cmap="Blues", norm=PowerNorm(0.5, 0, 1))
