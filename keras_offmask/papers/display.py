"""Shows a table that holds texts."""

import html
from dataclasses import dataclass
from typing import Any

import pandas as pd

from keras_offmask.languages.direction import direction_of


@dataclass(frozen=True, repr=False)
class TextTable:
    """Unlike a plain frame, it shows each text whole, and Persian from right to left."""

    frame: pd.DataFrame

    def __repr__(self) -> str:
        return f"<Table of {len(self.frame)} rows>"

    def _repr_html_(self) -> str:
        if self.frame.empty:
            return "<p>No such rows.</p>"
        frame = self.frame.map(_cell).rename(index=_escaped, columns=_escaped)
        with pd.option_context("display.max_colwidth", None):
            table = frame.to_html(escape=False, border=0)
        # The classes stop notebooks from reading a pair of dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{table}</div>'


def _escaped(value: Any) -> str:
    return html.escape(str(value)).replace("\n", " ")


def _cell(value: Any) -> str:
    if isinstance(value, str):
        text = _escaped(value)
        return f'<div dir="rtl">{text}</div>' if direction_of(value.split()) == "rtl" else text
    if pd.isna(value):
        return ""
    return f"{value:.3f}" if isinstance(value, float) else _escaped(value)
