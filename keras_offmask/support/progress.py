"""Progress bars and notices. Both go to standard error, and neither ever holds a user's text."""

import logging
import sys
from collections.abc import Iterable
from typing import NamedTuple

from tqdm import tqdm

log = logging.getLogger("keras_offmask")


class Notice(NamedTuple):
    """Something that a reader of the results must know. `advice` is for whoever made the run."""

    fact: str
    advice: str = ""
    is_stand_in: bool = False
    is_saved: bool = True  # With the model, which then repeats it whenever it is loaded.

    def __str__(self) -> str:
        return f"{self.fact}: {self.advice}." if self.advice else f"{self.fact}."


def progress_bar(
    title: str, items: Iterable | None = None, total: int | None = None, unit: str = "text"
) -> tqdm:
    """A bar with the time left. It shows only for slow work, and rarely writes to a log file."""
    interval = 0.2 if sys.stderr.isatty() else 15
    return tqdm(
        items, title, total, leave=False, unit=unit, delay=2, mininterval=interval, maxinterval=60
    )
