"""Every flag, and the parsing of those that one command takes."""

import difflib
from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any, NamedTuple, get_args

from absl import flags

from keras_offmask.config import CUTOFF, MODEL, Config
from keras_offmask.errors import OffmaskError

DEFINERS: dict[Any, Callable[..., Any]] = {
    bool: flags.DEFINE_bool,
    int: flags.DEFINE_integer,
    float: flags.DEFINE_float,
    str: flags.DEFINE_string,
    tuple[str, ...]: flags.DEFINE_list,
}

FILES, OPTIONS = "Files and columns", "Options"


class Flag(NamedTuple):
    kind: Any
    help: str
    group: str = OPTIONS
    off: str = ""  # The help for --noNAME, which is shown where the flag is on by default.


SETTINGS = {x.name: Flag((get_args(x.type) or [x.type])[0], **x.metadata) for x in fields(Config)}
FLAGS = SETTINGS | {
    "out": Flag(str, "Where to write the results.", FILES),
    "overwrite": Flag(bool, "Replace the results that are in --out.", FILES),
    "corpus": Flag(str, "A public corpus, or sample, in place of the language's default.", FILES),
    "data": Flag(str, "A labelled file of your own, in place of a corpus.", FILES),
    "encoding": Flag(str, "The file's code page, such as cp1252 or cp1256. [utf-8]", FILES),
    "text_column": Flag(str, "The texts' column or dotted JSON path, unless it is obvious.", FILES),
    "label_column": Flag(str, "The column of labels, unless it is obvious.", FILES),
    "offensive_labels": Flag(tuple[str, ...], "Which labels offend, unless it is obvious.", FILES),
    "attributes": Flag(tuple[str, ...], "Yes/no columns to learn beside the label.", FILES),
    "word_list": Flag(str, "A file of words or phrases, one a line, to count as one group.", FILES),
    "preset": Flag(
        str, "fast or best, which sets the other flags. [fast; best with --encoder]", MODEL
    ),
    "for_serving": Flag(bool, "Write a small copy for predict and serve, not a SavedModel."),
    "examples": Flag(bool, "List the misclassified texts instead of counting them."),
    "host": Flag(
        str, "The address to listen on. Beyond loopback, set OFFMASK_API_KEY. [127.0.0.1]"
    ),
    "port": Flag(int, "The port to listen on; 0 for any free one. [8000]"),
    "omit_missing_attributes": Flag(
        bool, "Leave out of Perspective's answers the attributes that the model lacks."
    ),
    "cors_origins": Flag(tuple[str, ...], "The sites whose pages may call the server."),
    "workers": Flag(int, "How many processes answer requests. [1]"),
    "cutoff": Flag(float, "Flag a text from this probability of offence.", CUTOFF),
    "target_false_alarms": Flag(float, "Flag at most this share of harmless texts.", CUTOFF),
    "allow": Flag(str, "A file of terms that are harmless in your community, one a line.", FILES),
    "count": Flag(int, "How many comments to pick. [300]"),
    "skip": Flag(tuple[str, ...], "Files of comments that are labelled already.", FILES),
    "leave_out": Flag(tuple[str, ...], "Corpora not to train on."),
    "missing": Flag(bool, "Make only the runs that are not recorded."),
    "format": Flag(str, "text, json or html. [text]"),
    "top": Flag(int, "How many of the highest-scoring tokens to list."),
}


def parse(arguments: Sequence[str], names: Sequence[str]) -> tuple[list[str], dict[str, Any]]:
    """Return the positional arguments, and the value of each flag that was given."""
    values = flags.FlagValues()
    for name in names:
        DEFINERS[FLAGS[name].kind](name, None, FLAGS[name].help, flag_values=values)
    try:
        positional = values(["keras-offmask", *arguments])[1:]
    except flags.UnrecognizedFlagError as error:
        raise OffmaskError(_unknown(error.flagname, names)) from None
    except flags.Error as error:
        raise OffmaskError(f"Bad {error}") from None
    given = {name: values[name].value for name in names if values[name].present}
    return positional, {k: tuple(v) if isinstance(v, list) else v for k, v in given.items()}


def describe(names: Sequence[str], required: Sequence[str], defaults: dict[str, Any]) -> str:
    """List the flags under their groups, with the required ones first."""
    groups: dict[str, list[str]] = {}
    for name in dict.fromkeys([*required, *names]):
        flag, default = FLAGS[name], None if name in required else defaults.get(name)
        spelling, meaning = (
            (f"--no{name}", flag.off) if default is True else (f"--{name}", flag.help)
        )
        if default not in (None, ()) and flag.kind is not bool:
            meaning += f" [{default}]"
        group = "Required" if name in required else flag.group
        groups.setdefault(group, []).append(f"  {spelling:<23} {meaning}")
    return "\n\n".join("\n".join([f"{group}:", *lines]) for group, lines in groups.items())


def _unknown(name: str, names: Sequence[str]) -> str:
    if not names or " " in name:
        return "Unknown flag. Put -- before a text or a path that starts with a dash."
    hint = "".join(f" Did you mean --{near}?" for near in difflib.get_close_matches(name, names, 1))
    return f"Unknown flag --{name}.{hint} Choose from: {', '.join(f'--{n}' for n in names)}."
