"""Cell values, in the plain forms that writers need."""

import json
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.errors import OffmaskError


def is_missing(value: Any) -> bool:
    return pd.api.types.is_scalar(value) and pd.isna(value)


def as_text(value: Any) -> str:
    """Spell a value out: nothing for a missing one, and JSON for a nested one."""
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    if isinstance(value, list | tuple | dict):
        return as_json(value)
    return "" if is_missing(value) else str(value)


def text_of(value: Any) -> str:
    """Return the text that a cell holds. A list, an object or bytes is never read as its source."""
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        try:
            return value.decode()
        except UnicodeDecodeError:
            raise OffmaskError("A text is stored as bytes that are not UTF-8. Decode it.") from None
    if not isinstance(value, list | tuple | dict | set | np.ndarray):
        return as_text(value)
    if isinstance(value, dict | set) or not is_pieces(pieces := list(value), "text"):
        raise OffmaskError(
            "A text is an object, or a list of something other than its pieces. Give the texts "
            "themselves: in JSON, --text_column takes a path such as comment.text."
        )
    return "".join(piece if isinstance(piece, str) else piece["text"] for piece in pieces)


def is_pieces(value: Any, key: str) -> bool:
    """Whether it is one text in parts, as in "text": ["See ", {"type": "link", "text": "..."}]."""
    if not isinstance(value, list) or key.lower() not in ("text", "content"):
        return False
    objects = [piece for piece in value if not isinstance(piece, str)]
    has_texts = all(isinstance(x, dict) and isinstance(x.get("text"), str) for x in objects)
    # Records have no bare strings beside them, and they have ids.
    return has_texts and (
        len(objects) < len(value) or all("type" in x and "id" not in x for x in objects)
    )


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
