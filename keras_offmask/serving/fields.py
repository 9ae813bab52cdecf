"""The `fields` parameter of Google's APIs, which picks the parts of an answer to send."""

import re
from collections.abc import Sequence
from typing import Any

from keras_offmask.serving.refusal import Refusal

MOST_CHARACTERS = 1000
NAME = re.compile(r"\w+|\*")
TOKEN = re.compile(r"\w+|\S")

Path = tuple[str, ...]


def paths_of(fields: str) -> list[Path]:
    """Spell out a selection. An empty one has one empty path, which selects everything.

    >>> paths_of("a/b,c(d,*/e)")
    [('a', 'b'), ('c', 'd'), ('c', '*', 'e')]
    """
    if not fields:
        return [()]
    invalid = Refusal("Invalid field selection.")
    if len(fields) > MOST_CHARACTERS:
        raise invalid
    paths: list[Path] = []
    parents: list[Path] = [()]  # One more for each open bracket.
    path: Path = ()
    previous = ","
    for token in [*TOKEN.findall(fields), ","]:
        if previous in ",(/.":
            if not NAME.fullmatch(token):
                raise invalid
            path += (token,)
        elif token == "," or (token == ")" and len(parents) > 1):
            if previous != ")":
                paths.append(path)
            path = parents.pop() if token == ")" else parents[-1]
        elif previous == ")" or token not in "(/.":
            raise invalid
        elif token == "(":
            parents.append(path)
        previous = token
    if len(parents) > 1:
        raise invalid
    return paths


def selected(value: Any, paths: Sequence[Path]) -> Any:
    if () in paths or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        return [selected(item, paths) for item in value]
    rests = {name: [path[1:] for path in paths if path[0] in (name, "*")] for name in value}
    return {name: selected(value[name], rest) for name, rest in rests.items() if rest}
