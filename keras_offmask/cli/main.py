"""Picks the command, and turns a user's mistake into one plain message."""

import logging
import os
import signal
import sys
from collections.abc import Sequence
from dataclasses import asdict
from importlib import import_module
from typing import NamedTuple

from keras_offmask.cleaning import CLEANERS
from keras_offmask.cli import flags
from keras_offmask.config import EXPERIMENTS_ONLY, Config
from keras_offmask.errors import OffmaskError, check_choice
from keras_offmask.models.heads import HEADS
from keras_offmask.presets import common_settings


class Command(NamedTuple):
    """`module` holds a function named after the command, and is imported only to run it."""

    module: str
    arguments: str
    summary: str
    flags: Sequence[str] = ()


COLUMNS = ["text_column", "label_column", "offensive_labels"]
OUT = ["out", "overwrite"]
PAPER_SETTINGS = [name for name in flags.SETTINGS if name not in ("language", "head", "mask")]
OWN_SETTINGS = [name for name in flags.SETTINGS if name not in EXPERIMENTS_ONLY]

COMMANDS = {
    "experiment": Command(
        "learning",
        "LANGUAGE HEAD MASK",
        "Run an experiment of either paper.",
        [*OUT, "corpus", "data", *COLUMNS, *PAPER_SETTINGS],
    ),
    "train": Command(
        "learning",
        "FILE",
        "Train on your own labelled file.",
        [*OUT, *COLUMNS, "preset", *OWN_SETTINGS],
    ),
    "predict": Command(
        "using",
        "MODEL [FILE]",
        "Score a file, or standard input.",
        ["out", "text_column", "full_precision"],
    ),
    "evaluate": Command(
        "using",
        "MODEL [FILE]",
        "Measure a model on a labelled file or a corpus, and write a report.",
        [*OUT, "corpus", *COLUMNS, "full_precision"],
    ),
    "errors": Command(
        "analysis",
        "RUN [WORD...]",
        "Group a run's errors by word.",
        ["word_list", "examples", "subtask", "out", "data", *COLUMNS],
    ),
    "explain": Command(
        "using", "MODEL TEXT", "Show which words drove a prediction.", ["format", "full_precision"]
    ),
    "export": Command("using", "MODEL DIR", "Write a TensorFlow SavedModel."),
    "serve": Command(
        "serving",
        "MODEL [MODEL...]",
        "Answer over HTTP, with one model a language.",
        ["host", "port", "full_precision"],
    ),
    "scores": Command(
        "lookup",
        "MODEL|LANGUAGE [WORD...]",
        "List the top token scores, or look words up.",
        ["top", "out", "corpus", "encoder", "score_unit"],
    ),
    "reproduce": Command(
        "papers", "[TABLE...]", "Make the notebooks' recorded runs again.", ["out", "missing"]
    ),
}


def main() -> None:
    log = logging.getLogger("keras_offmask")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    # As for Ctrl-C, so that a stopped job also removes its half-written files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        dispatch(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has all it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except (OffmaskError, OSError) as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        log.info("\nInterrupted. The same command resumes a training run.")
        sys.exit(130)


def dispatch(arguments: list[str]) -> None:
    if not arguments or arguments[0] in ("-h", "--help", "help"):
        print(_overview())
        return
    name, *rest = arguments
    check_choice("command or language", name, [*list(COMMANDS)[1:], *CLEANERS])
    if name in CLEANERS:
        name, rest = "experiment", arguments
    command = COMMANDS[name]
    if {"-h", "--help"} & set(rest[: rest.index("--")] if "--" in rest else rest):
        defaults = asdict(Config()) | (common_settings() if name == "train" else {})
        described = flags.describe(command.flags, defaults)
        print(f"Usage: {_usage(name)}\n\n{command.summary}\n\n{described}")
        return

    positional, given = flags.parse(rest, command.flags)
    expected = command.arguments.split()
    fewest = sum(not word.startswith("[") for word in expected)
    if len(positional) < fewest or (len(positional) > len(expected) and "..." not in expected[-1]):
        choices = f"\n{_choices()}" if name == "experiment" else ""
        raise OffmaskError(f"Usage: {_usage(name)} [flags]{choices}")
    getattr(import_module(f"keras_offmask.cli.{command.module}"), name)(*positional, **given)


def _usage(name: str) -> str:
    words = ["keras-offmask", *([] if name == "experiment" else [name]), COMMANDS[name].arguments]
    return " ".join(words)


def _choices() -> str:
    from keras_offmask.masks import MASKS

    choices = {"LANGUAGE": [*CLEANERS], "HEAD": [*HEADS], "MASK": [*MASKS]}
    return "\n".join(f"  {name:<9} {', '.join(values)}" for name, values in choices.items())


def _overview() -> str:
    commands = [f"  {_usage(name):<46} {command.summary}" for name, command in COMMANDS.items()]
    parts = ["Detects offensive language in English and Persian.", "\n".join(commands), _choices()]
    return "\n\n".join([*parts, "Add --help to a command to see its flags."])
