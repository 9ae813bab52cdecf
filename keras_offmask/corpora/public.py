"""The public corpora, each mapped to NOT and OFF, and the bundled samples."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.corpora.corpus import Corpus, complete_rows, numbered
from keras_offmask.corpora.downloads import Unavailable, fetch
from keras_offmask.errors import OffmaskError, check_choice

SAMPLES = Path(__file__).with_name("samples")

# Training rows and test rows, if there are any, with the columns id, text and label.
Splits = tuple[pd.DataFrame, pd.DataFrame | None]


def _read_csv(path: Path, **options: Any) -> pd.DataFrame:
    return pd.read_csv(path, dtype=str, keep_default_na=False, **options)


def _read_olid() -> Splits:
    train = _read_csv(fetch("olid", "olid-training-v1.0.tsv"), sep="\t")
    texts = _read_csv(fetch("olid", "testset-levela.tsv"), sep="\t")
    labels = _read_csv(fetch("olid", "labels-levela.csv"), names=["id", "label"])
    names = {"tweet": "text", "subtask_a": "label"}
    return train.rename(columns=names), texts.merge(labels, on="id").rename(columns=names)


def _read_hateval() -> Splits:
    def lines(name: str) -> list[str]:
        # Not splitlines(), which also breaks at Unicode separators inside a tweet.
        return fetch("hateval", name).read_bytes().decode().removesuffix("\n").split("\n")

    labels = [{"0": "NOT", "1": "OFF"}[label] for label in lines("train_labels.txt")]
    return numbered(pd.DataFrame({"text": lines("train_text.txt"), "label": labels})), None


def _read_trac1() -> Splits:
    def split(name: str) -> pd.DataFrame:
        rows = _read_csv(fetch("trac1", name), names=["id", "text", "label"])
        return rows.replace({"label": {"NAG": "NOT", "CAG": "OFF", "OAG": "OFF"}})

    return split("agr_en_train.csv"), split("agr_en_dev.csv")


def _read_parsoffensive() -> Splits:
    path = fetch("parsoffensive", "ParsOffensive.xlsx")
    rows = pd.read_excel(path, names=["text", "label"], dtype=str, keep_default_na=False)
    return numbered(rows.replace({"label": {"Neutral": "NOT", "Offensive": "OFF"}})), None


def _read_pars_off() -> Splits:
    def split(name: str) -> pd.DataFrame:
        rows = _read_csv(fetch("pars_off", f"Pars-OFF_levela_{name}.csv"))
        return numbered(rows.rename(columns={"tweet": "text"}), prefix=f"{name}-")

    return split("train"), split("test")


@dataclass(frozen=True)
class PublicCorpus:
    language: str
    read: Callable[[], Splits]


CORPORA = {
    "olid": PublicCorpus("english", _read_olid),
    "hateval": PublicCorpus("english", _read_hateval),
    "trac1": PublicCorpus("english", _read_trac1),
    "parsoffensive": PublicCorpus("persian", _read_parsoffensive),
    "pars_off": PublicCorpus("persian", _read_pars_off),
}
DEFAULTS = {"english": "olid", "persian": "parsoffensive"}


def read_corpus(name: str, language: str | None = None) -> Corpus:
    """Read one of `CORPORA`, downloading it on first use, or the "sample" of a language."""
    check_choice("corpus", name, [*CORPORA, "sample"])
    if name == "sample":
        return _corpus(name, *_read_sample(language))
    public = CORPORA[name]
    if language not in (None, public.language):
        fitting = [other for other, corpus in CORPORA.items() if corpus.language == language]
        advice = f"Choose from: {', '.join(fitting)}, sample." if fitting else "Use --data=FILE."
        raise OffmaskError(f"The corpus {name} is {public.language}, not {language}. {advice}")
    return _corpus(name, *public.read())


def default_corpus(language: str) -> Corpus:
    """Read a language's usual corpus or, where that cannot be had, the sample as a stand-in."""
    check_choice("language", language, DEFAULTS)
    name = DEFAULTS[language]
    try:
        return read_corpus(name)
    except Unavailable:
        # No paths here: the sentence is saved in results and models, which people share.
        notice = (
            f"The small bundled sample stands in for {name}, which could not be downloaded: run "
            f"again with a connection, or with --corpus={name} to see which file goes where."
        )
        return replace(read_corpus("sample", language), stand_in=notice)


def read_swear_words() -> list[str]:
    """Read the Persian words and phrases of the lexicon baseline."""
    return json.loads(fetch("persian_swear_words", "data.json").read_bytes())["word"]


def _read_sample(language: str | None) -> Splits:
    if language not in DEFAULTS:
        raise OffmaskError(f"The sample needs a language. Choose from: {', '.join(DEFAULTS)}.")
    return numbered(_read_csv(SAMPLES / f"{language}.csv").rename(columns={"a": "label"})), None


def _corpus(name: str, train: pd.DataFrame, test: pd.DataFrame | None) -> Corpus:
    train, left_out = complete_rows(train)
    if test is not None:
        test, left_out_of_test = complete_rows(test)
        left_out = dict(Counter(left_out) + Counter(left_out_of_test))
    return Corpus(name, ("NOT", "OFF"), ("OFF",), train, test, left_out)
