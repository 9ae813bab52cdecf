"""A table as a notebook shows it."""

import html
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from keras_offmask.languages.direction import direction_of

OURS, PUBLISHED = "Ours", "Published"


@dataclass(frozen=True, repr=False)
class Table:
    """`notes` say where the figures come from. The data is in `frame`."""

    frame: pd.DataFrame
    notes: Sequence[str] = ()

    @classmethod
    def of(
        cls, rows: Iterable[Mapping[str, Any]], index: Sequence[str], notes: Sequence[str] = ()
    ) -> "Table":
        frame = pd.DataFrame(list(rows), dtype=object)
        return cls(frame.set_index(list(index)) if len(frame) else frame, notes)

    def __repr__(self) -> str:
        return f"<Table of {len(self.frame)} rows>"

    def _repr_html_(self) -> str:
        frame = self.frame.map(_cell).rename(index=_escaped, columns=_escaped)
        with pd.option_context("display.max_colwidth", None):
            table = frame.to_html(escape=False, border=0) if len(frame) else ""
        notes = "<br>".join(map(html.escape, self.notes))
        # The classes stop notebooks from reading a pair of dollar signs as mathematics.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore">{table}<p><small>{notes}</small></p></div>'
        )


def _escaped(value: Any) -> str:
    return html.escape(str(value)).replace("\n", " ")


def _cell(value: Any) -> str:
    if isinstance(value, str):
        text = _escaped(value)
        return f'<div dir="rtl">{text}</div>' if direction_of(value.split()) == "rtl" else text
    if pd.isna(value):
        return ""
    return f"{value:.3f}" if isinstance(value, float) else f"{value:,}"
