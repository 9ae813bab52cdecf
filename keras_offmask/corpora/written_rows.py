"""Model-written, model-labelled sentences of kinds that public corpora lack.

In `written/`, a file's name is its label, and `{one|other}` in a line offers a choice of words.
`{@groups}` offers every line of `lists/groups.txt`.
A folder `hard/` has more of the kinds that a model trained on the rest still gets wrong, and
`last/` has those that it gets wrong even after `hard/`.
"""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

WRITTEN = Path(__file__).with_name("written")
LISTS = "lists"
CHOICE = re.compile(r"\{([^{}]*)\}")
# What each kind of file says of a text. The attributes that it does not name are 0.
KINDS: dict[str, dict[str, float]] = {
    "harmless": {"offence": 0},
    "insult": {"insult": 1},
    "profanity": {"profanity": 1},
    "threat": {"threat": 1, "insult": np.nan, "severe_toxicity": np.nan},
    "identity": {"identity_attack": 1, "insult": np.nan, "severe_toxicity": np.nan},
    "sexual": {"sexually_explicit": 1, "insult": np.nan, "profanity": np.nan},
}
ATTRIBUTES = (
    "insult",
    "profanity",
    "threat",
    "identity_attack",
    "severe_toxicity",
    "sexually_explicit",
)


def written_texts(language: str, files: str, seed: int = 0, draws: int = 1) -> list[str]:
    """Return each line of the `files`, a pattern, `draws` times with its choices made at random."""
    rng = np.random.default_rng(seed)

    def chosen(found: re.Match) -> str:
        choices = _choices(language, found[1])
        return choices[rng.integers(len(choices))]

    paths = sorted((WRITTEN / language).glob(f"{files}.txt"))
    lines = [line for path in paths if path.parent.name != LISTS for line in _lines(path)]
    return [CHOICE.sub(chosen, line).strip() for line in lines for _ in range(draws)]


@cache
def _choices(language: str, offer: str) -> list[str]:
    is_list = offer.startswith("@") and "|" not in offer
    return _lines(WRITTEN / language / LISTS / f"{offer[1:]}.txt") if is_list else offer.split("|")


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def written_rows(language: str, seed: int = 0, draws: int = 1, folder: str = ".") -> pd.DataFrame:
    """Return the distinct texts of every kind, with `offence` and the attributes."""
    usual = {"offence": 1} | dict.fromkeys(ATTRIBUTES, 0)
    frames = [
        pd.DataFrame(
            {"text": written_texts(language, f"{folder}/{kind}*", seed, draws), **usual | values}
        )
        for kind, values in KINDS.items()
    ]
    return pd.concat(frames).drop_duplicates("text", ignore_index=True)
