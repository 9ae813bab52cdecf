"""Finds the records in nested JSON, and the text inside each, by the names of the keys."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from keras_offmask.errors import OffmaskError
from keras_offmask.support.progress import log
from keras_offmask.tables.cells import is_pieces, text_of
from keras_offmask.tables.columns import USUAL_NAMES, folded, vocabulary

MOST_DEPTH = 100
MOST_LISTED = 8
EACH = None  # In a path, the step into each item of a list.
# An object under a text's name has the text under one of these: {"comment": {"value": ...}}.
INNER_NAMES = vocabulary("value raw rendered plain")
# These name a copy that was made for display, and are taken only where there is no other.
DISPLAY_NAMES = vocabulary("text_display rendered")

Steps = tuple[str | None, ...]


class TextPath(NamedTuple):
    """The steps from a value to its records, and the keys from a record to its text.

    Where the records are bare texts, the latter is `(EACH,)`.
    """

    to_records: Steps = ()
    to_text: Steps = ()

    def __str__(self) -> str:
        return _dotted((*self.to_records, *self.to_text))

    @property
    def column(self) -> str | None:
        """The name of the texts' column. Without one, it is chosen as in any other table."""
        return _dotted(self.to_text) or ("text" if self.to_text else None)

    def records(self, value: Any) -> Iterator[dict[str, Any]]:
        for found in _followed(value, self.to_records):
            if not isinstance(found, dict):
                yield {self.column or "text": found}
            elif len(self.to_text) > 1:
                yield found | {_dotted(self.to_text): next(_followed(found, self.to_text), None)}
            else:
                yield found


class Finder:
    """Collects every place that could hold the texts, from each of a file's values."""

    def __init__(self, wanted: str | None, source: str) -> None:
        self._wanted, self._source = wanted, source
        self._keys: dict[Steps, dict[str, None]] = defaultdict(dict)
        # Whether each path has any text that is not a part of its record's own text.
        self._paths: dict[TextPath, bool] = {}

    def add(self, value: dict[str, Any]) -> None:
        self._walk(value, (), (), "")

    def keys_of(self, path: TextPath) -> list[str]:
        return list(self._keys[path.to_records])

    def choice(self, is_lone: bool) -> TextPath:
        """Return the one place that holds the texts. `is_lone` says that the file is one object."""
        paths = [path for path, is_new in self._paths.items() if is_new]
        if self._wanted:
            paths = [path for path in self._paths if str(path) == self._wanted] or list(self._paths)
        best: dict[Steps, list[TextPath]] = defaultdict(list)
        for path in paths:
            best[path.to_records].append(path)
        for same_records in best.values():
            top = min(map(_rank, same_records))
            same_records[:] = [path for path in same_records if _rank(path) == top]
        # Lists inside a record that has a text are replies or attachments. A lone object with a
        # text could be a record too, or else the post that they all belong to.
        inner = {
            x for x in best for y in best if x != y and x[: len(y)] == y and (y or not is_lone)
        }
        outer = [path for records in best if records not in inner for path in best[records]]
        if not outer:
            # With no text to go by, take a lone object's only list, whose columns can be named.
            lists = [steps for steps in self._keys if steps.count(EACH) == 1]
            return TextPath(lists[0]) if is_lone and len(lists) == 1 else TextPath()
        if len(outer) > 1:
            raise OffmaskError(
                f"{self._source} has texts in more than one place: {_listed(outer)}. "
                "Name one with --text_column=PATH."
            )
        if skipped := [path for records in best if records in inner for path in best[records]]:
            log.warning(
                f"{self._source} also has texts at {_listed(skipped)}. They are read only when "
                "--text_column names them."
            )
        return outer[0]

    def _walk(self, value: Any, to_records: Steps, keys: Steps, outer_text: str) -> None:
        if len(to_records) + len(keys) > MOST_DEPTH:
            raise too_deep(self._source)
        if isinstance(value, list):
            steps = (*to_records, *keys, EACH)
            for item in value:
                if isinstance(item, list | dict):
                    self._walk(item, steps, (), outer_text)
                elif isinstance(item, str) and keys and self._is_text((*to_records, *keys)):
                    self._paths[TextPath(steps, (EACH,))] = True
            return
        if not keys:
            self._keys[to_records].update(dict.fromkeys(value))
        nested = []
        for key, item in value.items():
            is_nested = isinstance(item, list | dict)
            if (not is_nested or is_pieces(item, key)) and self._is_text((*to_records, *keys, key)):
                self._note(TextPath(to_records, (*keys, key)), item, outer_text)
            elif is_nested:
                nested.append((key, item))
        if nested:
            own = (x for key, x in value.items() if _is_text_name(key))
            outer_text += "".join(
                text_of(x) for x in own if isinstance(x, str) or is_pieces(x, "text")
            )
        for key, item in nested:
            self._walk(item, to_records, (*keys, key), outer_text)

    def _note(self, path: TextPath, item: Any, outer_text: str) -> None:
        # A number under a name such as "comments" counts them, unless that very name was asked for.
        if isinstance(item, str | list) or self._wanted:
            is_new = not outer_text or text_of(item) not in outer_text
            self._paths[path] = self._paths.get(path, False) or is_new

    def _is_text(self, steps: Steps) -> bool:
        return _leads_to_text(steps, self._wanted)


def too_deep(source: str) -> OffmaskError:
    return OffmaskError(f"{source} is nested more than {MOST_DEPTH} deep, which is the limit.")


@lru_cache(maxsize=4096)
def _leads_to_text(steps: Steps, wanted: str | None) -> bool:
    *above, key = (step for step in steps if step is not EACH)
    if wanted:
        return f".{_dotted(steps)}".endswith(f".{wanted}") or folded(key) == folded(wanted) != ""
    return _is_text_name(key) or (
        folded(key) in INNER_NAMES and bool(above) and _is_text_name(above[-1])
    )


@lru_cache(maxsize=4096)
def _is_text_name(key: str) -> bool:
    return folded(key) in USUAL_NAMES["text"] or folded(key) == "text display"


def _rank(path: TextPath) -> tuple[int, bool, bool]:
    """The lowest is the likeliest text of a record: nearest to it, and most plainly named."""
    name = folded(path.to_text[-1] or "")
    return len(path.to_text), name in DISPLAY_NAMES, name != "text"


def _followed(value: Any, steps: Steps) -> Iterator[Any]:
    if not steps:
        yield value
    elif steps[0] is EACH:
        for item in value if isinstance(value, list) else ():
            yield from _followed(item, steps[1:])
    elif isinstance(value, dict) and steps[0] in value:
        yield from _followed(value[steps[0]], steps[1:])


def _dotted(steps: Steps) -> str:
    return ".".join(step for step in steps if step is not EACH)


def _listed(paths: list[TextPath]) -> str:
    return ", ".join(str(path)[:120] for path in paths[:MOST_LISTED])
