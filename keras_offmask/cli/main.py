"""Picks the command, and turns a user's mistake into one plain message."""

import atexit
import gc
import logging
import os
import signal
import sys
from collections.abc import Sequence
from dataclasses import asdict
from importlib import import_module
from itertools import product
from typing import NamedTuple

from keras_offmask.cli import flags
from keras_offmask.cli.own_functions import resolved
from keras_offmask.config import EXPERIMENTS_ONLY, Config
from keras_offmask.errors import OffmaskError, check_choice
from keras_offmask.languages import LANGUAGES
from keras_offmask.models.heads import HEADS
from keras_offmask.presets import PRESETS, preset_settings


class Command(NamedTuple):
    """The command's module and its function have its name, and are imported only to run it."""

    arguments: str
    summary: str
    example: str
    flags: Sequence[str] = ()
    required: Sequence[str] = ()


OWN = "FILE.py:FUNCTION"
COLUMNS = ["encoding", "text_column", "label_column", "offensive_labels"]
LOADING = ["full_precision", "mask"]
OUT = ["out", "overwrite"]
PAPER_SETTINGS = [
    name
    for name in flags.SETTINGS
    if name not in ("language", "head", "mask", "start_from", "rehearse")
]
OWN_SETTINGS = [name for name in flags.SETTINGS if name not in EXPERIMENTS_ONLY]

COMMANDS = {
    "train": Command(
        "[FILE]",
        "Train on your own labelled file, or on a --corpus.",
        "train comments.csv --language=english --out=my-model",
        [*OUT, *COLUMNS, "attributes", "corpus", "preset", *OWN_SETTINGS],
        required=["language"],
    ),
    "predict": Command(
        "MODEL [FILE]",
        "Score a file, or standard input.",
        "predict ready comments.csv --out=scored.csv",
        ["out", "text_column", "encoding", "cutoff", *LOADING],
    ),
    "evaluate": Command(
        "MODEL [FILE]",
        "Measure a model on a labelled file or a corpus, and write a report.",
        "evaluate my-model checked.csv --out=report",
        [*OUT, "corpus", *COLUMNS, *LOADING],
    ),
    "explain": Command(
        "MODEL TEXT",
        "Show which words drove a prediction.",
        'explain ready "What a useless idiot"',
        ["format", *LOADING],
    ),
    "pick": Command(
        "MODEL FILE",
        "Write a sheet of the comments most worth labelling.",
        "pick ready comments.csv --count=300 --out=sheet.xlsx",
        [*OUT, "count", "skip", "seed", "text_column", "encoding"],
    ),
    "calibrate": Command(
        "MODEL [FILE]",
        "Copy a model with a new cut-off, or with allowed terms.",
        "calibrate ready checked.csv --target_precision=0.9 --out=strict",
        ["out", "target_precision", "target_false_alarms", "cutoff", "allow", *COLUMNS],
        required=["out"],
    ),
    "serve": Command(
        "[MODEL...]",
        "Answer over HTTP, with ready or with one model a language.",
        "serve --port=8000",
        ["host", "port", "workers", "cors_origins", "omit_missing_attributes", "full_precision"],
    ),
    "export": Command(
        "MODEL DIR [FILE]",
        "Write a SavedModel, and check it against predict on a file.",
        "export my-model exported",
        ["for_serving", "text_column", "encoding", "mask", "head"],
    ),
    "experiment": Command(
        "LANGUAGE HEAD MASK",
        "Run an experiment of either paper.",
        "persian cnn2d eq6 --quick",
        [*OUT, "corpus", "data", *COLUMNS, *PAPER_SETTINGS],
    ),
    "compare": Command(
        "RUN RUN",
        "Test whether the second run is better than the first.",
        "compare runs/english-nuli-plain runs/english-nuli-eq5",
    ),
    "errors": Command(
        "RUN [WORD...]",
        "Group a run's errors by word.",
        "errors runs/english-nuli-plain sick boring",
        ["word_list", "examples", "subtask", "out", "data", *COLUMNS],
    ),
    "scores": Command(
        "MODEL|LANGUAGE [WORD...]",
        "List the top token scores, or look words up.",
        "scores my-model idiot airport",
        ["top", "out", "corpus", "encoder", "score_unit"],
    ),
    "rebuild": Command(
        "NAME",
        "Train ready-english or ready-persian again.",
        "rebuild ready-english --out=runs/ready",
        ["out", "leave_out"],
    ),
    "reproduce": Command(
        "[TABLE...]",
        "Make the notebooks' recorded runs again.",
        "reproduce table4",
        ["out", "missing"],
    ),
}


def main() -> None:
    log = logging.getLogger("keras_offmask")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    # Not the console's code page, which may have no emoji or Persian.
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    collect_garbage_rarely()
    # As for Ctrl-C, so that a stopped job also removes its half-written files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        dispatch(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has all it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except (OffmaskError, OSError) as error:
        # A half-written gzip file would complain again, with a traceback, when it is dropped.
        sys.unraisablehook = lambda _: None
        sys.exit(f"Error: {error}")
    except ModuleNotFoundError as error:
        sys.exit(f"Error: This command needs {error.name}. In the checkout, run: pip install .")
    except KeyboardInterrupt:
        log.info("\nInterrupted. The same command resumes a training run.")
        sys.exit(130)


def collect_garbage_rarely() -> None:
    """Imports, models and files make many objects, and hardly any garbage."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # A last collection would add a fifth of a second.


def dispatch(arguments: list[str]) -> None:
    if not arguments or arguments[0] in ("-h", "--help", "help"):
        print(_overview())
        return
    if arguments[0] == "--version":
        from importlib.metadata import version

        print(f"keras-offmask {version('keras-offmask')}")
        return
    name, *rest = arguments
    check_choice(
        "command or language", name, [x for x in (*COMMANDS, *LANGUAGES) if x != "experiment"]
    )
    if name in LANGUAGES:
        name, rest = "experiment", arguments
    command = COMMANDS[name]
    if {"-h", "--help"} & set(rest[: rest.index("--")] if "--" in rest else rest):
        defaults = asdict(Config()) if name in ("train", "experiment") else {}
        if name == "train":  # Where the presets or languages differ, no default is shown.
            each = [defaults | preset_settings(*pair) for pair in product(PRESETS, LANGUAGES)]
            defaults = {k: v for k, v in each[0].items() if all(x[k] == v for x in each)}
        print(f"Usage: {_usage(name)} [flags]\n\n{command.summary} For example:\n")
        print(f"  keras-offmask {command.example}\n")
        print(flags.describe(command.flags, command.required, defaults))
        return

    positional, given = flags.parse(rest, command.flags)
    expected = command.arguments.split()
    fewest = sum(not word.startswith("[") for word in expected)
    if len(positional) < fewest or (len(positional) > len(expected) and "..." not in expected[-1]):
        choices = f"\n{_choices()}" if name == "experiment" else ""
        raise OffmaskError(f"Usage: {_usage(name)} [flags]{choices}")
    given |= {flag: resolved(given[flag]) for flag in {"head", "mask"} & set(given)}
    getattr(import_module(f"keras_offmask.cli.{name}"), name)(*positional, **given)


def _usage(name: str) -> str:
    words = ["keras-offmask", *([] if name == "experiment" else [name]), COMMANDS[name].arguments]
    return " ".join(words)


def _choices() -> str:
    from keras_offmask.preprocessing.masks import MASKS

    choices = {"LANGUAGE": [*LANGUAGES], "HEAD": [*HEADS, OWN], "MASK": [*MASKS, OWN]}
    return "\n".join(f"  {name:<9} {', '.join(values)}" for name, values in choices.items())


def _overview() -> str:
    commands = [f"  {_usage(name):<46} {command.summary}" for name, command in COMMANDS.items()]
    parts = ["Detects offensive language in English and Persian.", "\n".join(commands), _choices()]
    return "\n\n".join(
        [*parts, "Add --help to a command to see its flags, or give --version alone."]
    )
