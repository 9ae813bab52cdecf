"""Cell values, in the plain forms that writers need."""

import json
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd


def is_missing(value: Any) -> bool:
    return pd.api.types.is_scalar(value) and pd.isna(value)


def as_text(value: Any) -> str:
    """Spell a value out: nothing for a missing one, and JSON for a nested one."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple | dict):
        return as_json(value)
    return "" if is_missing(value) else str(value)


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def plain_rows(frame: pd.DataFrame) -> Iterator[tuple[Any, ...]]:
    """Yield rows of Python values, with None for the missing ones."""
    return zip(*(_plain_values(column) for _, column in frame.items()), strict=True)


def _plain_values(column: pd.Series) -> list[Any]:
    if column.dtype == np.float32:
        # By way of its digits, or 0.1 would be written as 0.10000000149011612.
        column = column.astype(str).astype(float)
    pairs = zip(column.tolist(), column.isna().tolist(), strict=True)
    return [None if missing else value for value, missing in pairs]
