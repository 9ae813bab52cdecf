"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from keras_offmask.errors import OffmaskError
from keras_offmask.tables.cells import as_json
from keras_offmask.tables.chunks import Contents, framed
from keras_offmask.tables.columns import matches
from keras_offmask.tables.source import Source

# Strict enough that a first comment such as "[deleted]" is not taken for JSON.
JSON_OPENING = re.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:|\s*\[\s*"(\\.|[^"\\\n])*"\s*[,\]]')
SURROGATE_ESCAPE = re.compile(r"\\ud[89a-f]", re.IGNORECASE)


def read_json(source: Source, text_column: str | None) -> Contents:
    # Any record may bring a new key, so the columns are known only after a full pass.
    keys = (key for record in _records(source, text_column) for key in record)
    names = list(dict.fromkeys(keys)) or [text_column or "text"]

    def rows() -> Iterator[list[Any]]:
        return ([record.get(name) for name in names] for record in _records(source, text_column))

    return Contents(names, lambda: framed(rows()))


def _records(source: Source, text_column: str | None) -> Iterator[dict[str, Any]]:
    # Told apart by content, as both kinds are often saved under the other's extension.
    head = source.head.lstrip()
    if head.startswith("["):
        values = _parse(source, "item")
    else:
        # A first line that ends in the middle of an object is not one of JSON Lines.
        spans_lines = re.match(r"\{(.*[\[{,])?\s*[\r\n]", head)
        values = _parse(source, "") if spans_lines else _parse_lines(source)
        first = list(islice(values, 2))
        values = iter(_unwrap(first[0], text_column)) if len(first) == 1 else chain(first, values)
    for number, value in enumerate(values, start=1):
        if isinstance(value, list):
            raise OffmaskError(
                f"{source.name}, record {number} is a list. "
                'Each record must be a text or an object, such as {"text": "..."}.'
            )
        yield value if isinstance(value, dict) else {"text": value}


def _unwrap(document: Any, text_column: str | None) -> list[Any]:
    """Find the records in a file that holds a single value."""
    if not isinstance(document, dict):
        return [document]
    values = list(document.values())
    texts = [values[place] for place in matches(list(document), "text", text_column)]
    if any(not isinstance(text, list | dict) for text in texts):
        return [document]
    lists = [value for value in values if isinstance(value, list)]
    if len(lists) == 1 and all(isinstance(item, dict) for item in lists[0]):
        return lists[0]  # {"comments": [{...}, {...}]}
    if not texts or not all(isinstance(value, list | dict) for value in values):
        return [document]
    # Column by column, as pandas saves by default: {"text": {"0": "..."}} or {"text": ["..."]}.
    records: dict[Any, dict[str, Any]] = {}
    for name, column in document.items():
        for row, cell in column.items() if isinstance(column, dict) else enumerate(column):
            records.setdefault(row, {})[name] = cell
    return list(records.values())


def _parse(source: Source, prefix: str) -> Iterator[Any]:
    import ijson

    file = ijson.from_iter(piece.encode() for piece in source.pieces())
    number = 1
    try:
        for value in ijson.items(file, prefix, use_float=True, multiple_values=True):
            yield value
            number += 1
    except (ijson.JSONError, UnicodeDecodeError) as error:
        # Only the first line, as the parser goes on to quote the file.
        cause = str(error).partition("\n")[0].rstrip(".")
        raise OffmaskError(
            f"{source.name} is not valid JSON at record {number} ({cause}). Export it again."
        ) from None


def _parse_lines(source: Source) -> Iterator[Any]:
    for number, line in enumerate(source.lines(), start=1):
        if not line.strip():
            continue
        try:
            value = json.loads(line)
        except json.JSONDecodeError as error:
            raise OffmaskError(
                f"{source.name} is not valid JSON at line {number}, column {error.colno} "
                f"({error.msg}). Correct that line, or export the file again."
            ) from None
        # A text cut in the middle of an emoji has half a character, which nothing can store.
        if SURROGATE_ESCAPE.search(line):
            value = json.loads(as_json(value).encode(errors="replace"))
        yield value
