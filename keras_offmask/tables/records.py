"""JSON and JSON Lines, as a stream of values that hold the records."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from keras_offmask.errors import OffmaskError
from keras_offmask.support.progress import log
from keras_offmask.tables.cells import as_json, is_pieces
from keras_offmask.tables.chunks import Contents, framed
from keras_offmask.tables.columns import matches
from keras_offmask.tables.nesting import Finder, too_deep
from keras_offmask.tables.source import LONGEST_RECORD, Pipe, Source, is_compressed

# Strict enough that a first comment such as "[deleted]" is not taken for JSON.
JSON_OPENING = re.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:|\s*\[\s*"(\\.|[^"\\\n])*"\s*[,\]]')
SURROGATE_ESCAPE = re.compile(r"\\ud[89a-f]", re.IGNORECASE)
SPACE = re.compile(r"\s*")
DECODER = json.JSONDecoder()


def read_json(source: Source, text_column: str | None) -> Contents:
    finder = Finder(text_column, source.name)
    # Any record may bring a new key, so the columns are known only after a full pass.
    values, is_lone = _values(source, text_column)
    for value in values:
        finder.add(value)
    path = finder.choice(is_lone)
    names = list(dict.fromkeys([*finder.keys_of(path), *filter(None, [path.column])]))
    names = names or [text_column or "text"]

    def rows() -> Iterator[list[Any]]:
        known = set(names)
        for value in _values(source, text_column)[0]:
            for record in path.records(value):
                if not known.issuperset(record):  # Only a live pipe was not read to its end.
                    log.warning("A key that the first records lacked is left out of the output.")
                    known.update(record)
                yield [record.get(name) for name in names]

    return Contents(names, lambda: framed(rows(), source), path.column)


def _values(source: Source, text_column: str | None) -> tuple[Iterator[dict[str, Any]], bool]:
    """Return the file's objects, and whether it is one object that may wrap all the records."""
    # Told apart by content, as both kinds are often saved under the other's extension.
    head = source.head.lstrip()
    # A first line that ends in the middle of an object is not one of JSON Lines.
    is_lines = not re.match(r"\[|\{(.*[\[{,])?\s*[\r\n]", head) and ("\n" in head or "\r" in head)
    if isinstance(source, Pipe):
        source.is_live &= is_lines
        if source.is_live and source.has_paused:
            return _objects(_parse_lines(source), source), False
    values = _parse_lines(source) if is_lines else _parse(source)
    first = [] if head.startswith("[") else list(islice(values, 2))
    if len(first) == 1 and (rows := _by_column(first[0], text_column)):
        return iter(rows), False
    return _objects(chain(first, values), source), len(first) == 1


def _objects(values: Iterator[Any], source: Source) -> Iterator[dict[str, Any]]:
    for number, value in enumerate(values, start=1):
        if isinstance(value, list):
            raise OffmaskError(
                f"{source.name}, record {number} is a list. "
                'Each record must be a text or an object, such as {"text": "..."}.'
            )
        yield value if isinstance(value, dict) else {"text": value}


def _by_column(document: Any, text_column: str | None) -> list[dict[str, Any]]:
    """Read pandas' default layout, such as {"text": {"0": "..."}} or {"text": ["..."]}."""
    if not isinstance(document, dict) or not all(
        isinstance(x, list | dict) for x in document.values()
    ):
        return []
    columns = {x: y if isinstance(y, dict) else dict(enumerate(y)) for x, y in document.items()}
    texts = [[*columns.values()][place] for place in matches([*columns], "text", text_column)]
    is_flat = texts and not any(isinstance(x, list | dict) for x in texts[0].values())
    is_even = is_flat and all(column.keys() == texts[0].keys() for column in columns.values())
    # Uneven columns are a table too where their texts would otherwise be joined into one.
    if not is_even and not (is_flat and any(is_pieces(x, key) for key, x in document.items())):
        return []
    if len(columns) == 1 and not all(str(row).isdecimal() for row in texts[0]):
        return []  # {"comment": {"text": "..."}} is one record.
    rows = dict.fromkeys(row for column in columns.values() for row in column)
    return [{name: column.get(row) for name, column in columns.items()} for row in rows]


def _parse(source: Source) -> Iterator[Any]:
    """Yield the items of a list, or values that follow one another, holding one at a time."""
    pieces, text, place, number = source.pieces(), "", 0, 1

    def read_more() -> bool:
        """Double what is at hand, so that a long value is parsed only a few times."""
        nonlocal text, place
        parts, wanted = [text[place:]], len(text) - place
        if wanted >= LONGEST_RECORD and is_compressed(source.path):
            raise source.too_long()
        while wanted >= 0 and (piece := next(pieces, None)) is not None:
            parts.append(piece)
            wanted -= len(piece)
        text, place = "".join(parts), 0
        return len(parts) > 1

    def next_sign() -> str:
        nonlocal place
        while (place := SPACE.match(text, place).end()) == len(text) and read_more():  # type: ignore[union-attr]
            pass
        return text[place : place + 1]

    def value() -> Any:
        nonlocal place
        next_sign()
        while True:
            try:
                found, end = DECODER.raw_decode(text, place)
            except json.JSONDecodeError as error:
                may_go_on = error.msg.startswith("Unterminated") or error.pos > len(text) - 16
                if not (may_go_on and read_more()):
                    raise
                continue
            length = end - place
            if end < len(text) - 2 or not read_more():  # A number may go on in the next piece.
                place += length
                return _whole_characters(found, text[place - length : place])

    try:
        while sign := next_sign():
            if sign != "[":
                yield value()
                number += 1
                continue
            place += 1
            while (sign := next_sign()) != "]":
                yield value()
                number += 1
                if (sign := next_sign()) not in (",", "]"):
                    raise json.JSONDecodeError("Expecting ',' or ']'", "", 0)
                place += sign == ","
            place += 1
    except RecursionError:
        raise too_deep(source.name) from None
    except ValueError as error:
        raise OffmaskError(
            f"{source.name} is not valid JSON at record {number} ({_cause(error)}). "
            "Export it again."
        ) from None


def _parse_lines(source: Source) -> Iterator[Any]:
    for number, line in enumerate(source.lines(), start=1):
        try:
            if line.strip():
                yield _whole_characters(json.loads(line), line)
        except RecursionError:
            raise too_deep(source.name) from None
        except ValueError as error:
            where = f"line {number}, column {getattr(error, 'colno', 1)}"
            raise OffmaskError(
                f"{source.name} is not valid JSON at {where} ({_cause(error)}). Correct that "
                "line, or export the file again."
            ) from None


def _cause(error: ValueError) -> str:
    return getattr(error, "msg", "a number is too long")


def _whole_characters(value: Any, written: str) -> Any:
    """A text cut in the middle of an emoji has half a character, which nothing can store."""
    if SURROGATE_ESCAPE.search(written):
        return json.loads(as_json(value).encode(errors="replace"))
    return value
