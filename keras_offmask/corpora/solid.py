"""SOLID's training files, labelled and split as in section 3 of Baruah et al. 2020.

A line holds an id, a tweet, and the averages and deviations of several models' confidence.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import COMPACT_TEXT
from keras_offmask.corpora.downloads import data_folder
from keras_offmask.corpora.levels import CLASSES
from keras_offmask.corpora.readers import Splits, unquoted
from keras_offmask.errors import OffmaskError, Unavailable
from keras_offmask.support.grouping import grouped
from keras_offmask.support.progress import log, progress_bar
from keras_offmask.support.sampling import stratified_share, where

DEVELOPMENT_SHARES = {"a": 0.2, "b": 0.3, "c": 0.2}
NUMBERS_A_LINE = {"a": 2, "b": 2, "c": 6}
LINES_AT_ONCE = 20_000
IDS_ONLY = "Its public release has tweet ids without their texts, and so cannot be read."

Line = tuple[str, str, list[float]]


def solid(level: str, config: Config) -> Splits:
    """Return the rows to train on, and the development set."""
    rows, classes = read_level(level, config)
    share = config.solid_dev_share or DEVELOPMENT_SHARES[level]
    is_development = stratified_share(classes, share, config.seed)
    return where(rows, ~is_development), where(rows, is_development)


def read_level(level: str, config: Config) -> tuple[pd.DataFrame, np.ndarray]:
    """Return a file's rows, and the index of each one's class."""
    path, frames, classes, doubtful = _find(level), [], [], 0
    lines = progress_bar(f"Reading {path.name}", _lines(path, NUMBERS_A_LINE[level]), unit="row")
    for group in grouped(lines, lambda line: len(line[1]), LINES_AT_ONCE):
        ids, texts, numbers = zip(*group, strict=True)
        found, is_kept = _classes(np.array(numbers), level, config)
        columns = {"id": ids, "text": texts, "label": np.array(CLASSES[level])[found]}
        frames.append(pd.DataFrame(columns, dtype=COMPACT_TEXT)[is_kept])
        classes.append(found[is_kept])
        doubtful += int((~is_kept).sum())
    if not frames:
        raise OffmaskError(f"{path} has no rows.")
    if doubtful:
        log.info(f"Dropped {doubtful:,} rows with a deviation over {config.solid_max_std}.")
    return pd.concat(frames, ignore_index=True), np.concatenate(classes)


def _classes(numbers: np.ndarray, level: str, config: Config) -> tuple[np.ndarray, np.ndarray]:
    """Return each row's class, and whether it is sure enough to keep."""
    # The one average of levels A and B is the confidence of their second class, OFF or UNT.
    classes = (
        numbers[:, :3].argmax(axis=1) if level == "c" else numbers[:, 0] >= config.solid_cutoff
    )
    return classes.astype(np.int8), (level != "a") | (numbers[:, 1] <= config.solid_max_std)


def _find(level: str) -> Path:
    folder = data_folder() / "solid"
    # The organisers have published level C's file under both names.
    for name in f"task_{level}_distant.tsv", f"task_{level}_distant_ann.tsv":
        if (folder / name).is_file():
            return folder / name
    raise Unavailable(
        f"SOLID is given only to those who register for OffensEval 2020. {IDS_ONLY} Unpack its "
        f"task_{level}_distant.tsv into {folder}, or use --corpus=offenseval2020 to train on OLID."
    )


def _lines(path: Path, count: int) -> Iterator[Line]:
    # Not a CSV parser, which lets a tweet's stray quote swallow the rows after it.
    has_started = False
    try:
        with path.open(encoding="utf-8-sig", newline="\n") as file:
            for number, line in enumerate(file, 1):
                identifier, _, rest = line.rstrip().partition("\t")
                if not identifier and not rest:
                    continue
                text, *cells = rest.rsplit("\t", count)
                # Outside quotes, one more tab is one more column, and we would read the wrong ones.
                is_one_cell = "\t" not in text or unquoted(text) != text
                if is_one_cell and (confidences := _confidences(cells, count)):
                    yield unquoted(identifier), unquoted(text), confidences
                elif has_started or not (is_one_cell and _is_header(cells, count)):
                    raise OffmaskError(
                        f"Line {number:,} of {path} is not an id, a tweet and {count} numbers "
                        "from 0 to 1 (averages, then deviations), with tabs between them. Use "
                        f"the file as the organisers gave it. {IDS_ONLY}"
                    )
                has_started = True
    except UnicodeDecodeError:
        raise OffmaskError(f"{path} is not UTF-8. Use the file as it was published.") from None


def _confidences(cells: list[str], count: int) -> list[float]:
    try:
        numbers = [float(cell.strip('"')) for cell in cells]
    except ValueError:
        return []
    return numbers if len(numbers) == count and all(0 <= n <= 1 for n in numbers) else []


def _is_header(cells: list[str], count: int) -> bool:
    """Whether these name the numbers in the order that we read them in."""
    kinds = (
        [("av",), ("std",)]
        if count == 2
        else [(kind, label.lower()) for kind in ("av", "std") for label in CLASSES["c"]]
    )
    return len(cells) == count and all(
        part in cell.lower() for cell, parts in zip(cells, kinds, strict=True) for part in parts
    )
