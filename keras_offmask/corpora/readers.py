"""A reader for each public corpus's files, as its authors published them."""

import csv
import json
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import numbered
from keras_offmask.corpora.downloads import fetch

SAMPLES = Path(__file__).with_name("samples")

# One level's training rows and test rows, if there are any, with the columns id, text and label.
Splits = tuple[pd.DataFrame, pd.DataFrame | None]


def olid(level: str, config: Config) -> Splits:
    train = _olid_training(level)
    texts = _read_csv(fetch("olid", f"testset-level{level}.tsv"), sep="\t")
    labels = _read_csv(fetch("olid", f"labels-level{level}.csv"), names=["id", "label"])
    return train, texts.rename(columns={"tweet": "text"}).merge(labels, on="id")


def offenseval2020(level: str, config: Config) -> Splits:
    """The shared task's English test set, with OLID to train on."""
    train = _olid_training(level)
    path = fetch("offenseval2020_texts", f"test_{level}_tweets.tsv")
    texts = _read_csv(path, sep="\t", quoting=csv.QUOTE_NONE)
    texts["text"] = texts["tweet"].map(unquoted)
    path = fetch("offenseval2020_labels", f"english{level.upper()}-goldlabels.csv")
    return train, texts.merge(_read_csv(path, names=["id", "label"]), on="id")


def hateval(level: str, config: Config) -> Splits:
    def lines(name: str) -> list[str]:
        # Not splitlines(), which also breaks at Unicode separators inside a tweet.
        return fetch("hateval", name).read_bytes().decode().removesuffix("\n").split("\n")

    labels = [{"0": "NOT", "1": "OFF"}[label] for label in lines("train_labels.txt")]
    return numbered(pd.DataFrame({"text": lines("train_text.txt"), "label": labels})), None


def trac1(level: str, config: Config) -> Splits:
    merged = {"label": {"NAG": "NOT", "CAG": "OFF", "OAG": "OFF"}}
    return trac1_as_labelled("train").replace(merged), trac1_as_labelled("dev").replace(merged)


def trac1_as_labelled(part: str) -> pd.DataFrame:
    return _read_csv(fetch("trac1", f"agr_en_{part}.csv"), names=["id", "text", "label"])


def parsoffensive(level: str, config: Config) -> Splits:
    path = fetch("parsoffensive", "ParsOffensive.xlsx")
    rows = pd.read_excel(path, names=["text", "label"], dtype=str, keep_default_na=False)
    return numbered(rows.replace({"label": {"Neutral": "NOT", "Offensive": "OFF"}})), None


def pars_off(level: str, config: Config) -> Splits:
    def split(name: str) -> pd.DataFrame:
        rows = _read_csv(fetch("pars_off", f"Pars-OFF_level{level}_{name}.csv"))
        prefix = f"{name}-" if level == "a" else f"{name}-{level}-"
        return numbered(rows.rename(columns={"tweet": "text"}), prefix)

    return split("train"), split("test")


def sample(level: str, config: Config) -> Splits:
    rows = numbered(_read_csv(SAMPLES / f"{config.language}.csv"))
    return rows[rows[level] != ""].rename(columns={level: "label"}), None


def read_swear_words() -> list[str]:
    """Read the Persian words and phrases of the lexicon baseline."""
    return json.loads(fetch("persian_swear_words", "data.json").read_bytes())["word"]


def unquoted(tweet: str) -> str:
    """OffensEval 2020's files quote some tweets as CSV does. In the rest, a quote is text."""
    inside = tweet[1:-1]
    is_quoted = len(tweet) > 1 and tweet[0] == tweet[-1] == '"'
    return inside.replace('""', '"') if is_quoted and '"' not in inside.replace('""', "") else tweet


def _olid_training(level: str) -> pd.DataFrame:
    rows = _read_csv(fetch("olid", "olid-training-v1.0.tsv"), sep="\t")
    rows = rows.rename(columns={"tweet": "text", f"subtask_{level}": "label"})
    return rows[rows["label"] != "NULL"]


def _read_csv(path: Path, **options: Any) -> pd.DataFrame:
    return pd.read_csv(path, dtype=str, keep_default_na=False, **options)
