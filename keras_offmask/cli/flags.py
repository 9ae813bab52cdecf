"""Every flag, and the parsing of those that one command takes."""

import difflib
from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any, get_args

from absl import flags

from keras_offmask.config import Config
from keras_offmask.errors import OffmaskError

DEFINERS: dict[Any, Callable[..., Any]] = {
    bool: flags.DEFINE_bool,
    int: flags.DEFINE_integer,
    float: flags.DEFINE_float,
    str: flags.DEFINE_string,
    tuple[str, ...]: flags.DEFINE_list,
}

SETTINGS = {
    setting.name: ((get_args(setting.type) or [setting.type])[0], setting.metadata["help"])
    for setting in fields(Config)
}
FLAGS: dict[str, tuple[Any, str]] = SETTINGS | {
    "out": (str, "Where to write the results."),
    "preset": (str, "fast or best, which sets the flags below. [fast; with --encoder, best]"),
    "overwrite": (bool, "Replace the results that are in --out."),
    "corpus": (str, "A public corpus, or sample, in place of the language's default."),
    "data": (str, "A labelled file of your own, in place of a corpus."),
    "text_column": (str, "The column of texts, unless it is obvious."),
    "label_column": (str, "The column of labels, unless it is obvious."),
    "offensive_labels": (tuple[str, ...], "The labels that mean offensive, unless it is obvious."),
    "word_list": (str, "A file of words or phrases, one a line, to count as one group."),
    "examples": (bool, "List the misclassified texts instead of counting them."),
    "host": (str, "The address to listen on. Beyond loopback, set OFFMASK_API_KEY. [127.0.0.1]"),
    "port": (int, "The port to listen on; 0 for any free one. [8000]"),
    "missing": (bool, "Make only the runs that are not recorded."),
    "format": (str, "text, json or html."),
    "top": (int, "How many of the highest-scoring tokens to list."),
}


def parse(arguments: Sequence[str], names: Sequence[str]) -> tuple[list[str], dict[str, Any]]:
    """Return the positional arguments, and the value of each flag that was given."""
    values = flags.FlagValues()
    for name in names:
        kind, meaning = FLAGS[name]
        DEFINERS[kind](name, None, meaning, flag_values=values)
    try:
        positional = values(["keras-offmask", *arguments])[1:]
    except flags.UnrecognizedFlagError as error:
        raise OffmaskError(_unknown(error.flagname, names)) from None
    except flags.Error as error:
        raise OffmaskError(f"Bad {error}") from None
    given = {name: values[name].value for name in names if values[name].present}
    return positional, {k: tuple(v) if isinstance(v, list) else v for k, v in given.items()}


def describe(names: Sequence[str], defaults: dict[str, Any]) -> str:
    lines = []
    for name in names:
        kind, meaning = FLAGS[name]
        default = defaults.get(name)
        spelling = f"--no{name}" if default is True else f"--{name}"
        if default is True:
            meaning = f"Do not: {meaning[0].lower()}{meaning[1:]}"
        elif default not in (None, ()) and kind is not bool and name != "language":
            meaning += f" [{default}]"
        lines.append(f"  {spelling:<20} {meaning}")
    return "\n".join(lines)


def _unknown(name: str, names: Sequence[str]) -> str:
    if not names or " " in name:
        return "Unknown flag. Put -- before a text or a path that starts with a dash."
    hint = "".join(f" Did you mean --{near}?" for near in difflib.get_close_matches(name, names, 1))
    return f"Unknown flag --{name}.{hint} Choose from: {', '.join(f'--{n}' for n in names)}."
