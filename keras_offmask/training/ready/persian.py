"""The rows of ready-persian. No Persian corpus labels attributes, so English rows teach them."""

import numpy as np
import pandas as pd

from keras_offmask.corpora.downloads import fetch
from keras_offmask.corpora.public import NO_LICENCE, read_corpus
from keras_offmask.corpora.written_rows import ATTRIBUTES
from keras_offmask.languages import clean
from keras_offmask.training.ready import word_rules as rules
from keras_offmask.training.ready.english import LEARNED, is_among
from keras_offmask.training.ready.english_sources import Source

# Longer English rows would cost more and teach less, as the model reads little at once.
LONGEST_ENGLISH = 140
MOST_OF_A_LABEL = 12_000
ENGLISH_AN_ATTRIBUTE, ENGLISH_HARMLESS = 1200, 6000


def pars_off() -> pd.DataFrame:
    rows, aimed = (read_corpus("pars_off", subtask=level).train for level in "ab")
    # Level B's file also holds level A's test texts, so it is only looked up in.
    is_aimed = aimed.drop_duplicates("text").set_index("text")["label"].map({"TIN": 0.9, "UNT": 0})
    return _labelled(rows).assign(insult=rows["text"].map(is_aimed))


def parsoffensive() -> pd.DataFrame:
    return _labelled(read_corpus("parsoffensive").train)


def persian_abusive() -> pd.DataFrame:
    parts = [pd.read_excel(fetch("persian_abusive", f"{x}.xlsx")) for x in ("train", "test")]
    rows = pd.concat(parts, ignore_index=True).dropna()
    # Nine rows in ten are harmless, and would drown the other corpora.
    rows = rows.sample(frac=1, random_state=0).groupby("label").head(MOST_OF_A_LABEL)
    return pd.DataFrame({"text": rows["tweet"].astype(str), "offence": rows["label"].astype(float)})


def _labelled(rows: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame({"text": rows["text"], "offence": (rows["label"] == "OFF").astype(float)})


PERSIAN_SOURCES = {
    "pars_off": Source(pars_off, NO_LICENCE),
    "parsoffensive": Source(parsoffensive, NO_LICENCE),
    "persian_abusive": Source(persian_abusive, "No licence is stated."),
}


def corpus_rows(lots: range = LEARNED) -> pd.DataFrame:
    """Return the Persian corpora's rows that drew those lots, but for Pars-OFF's test texts."""
    frames = [source.read().assign(source=name) for name, source in PERSIAN_SOURCES.items()]
    rows = pd.concat(frames, ignore_index=True)
    texts = rows["text"].map(cleaned)
    test = read_corpus("pars_off").test
    assert test is not None
    is_kept = is_among(texts, lots) & ~texts.isin(test["text"].map(cleaned))
    rows, texts = rows[is_kept].copy(), texts[is_kept]

    rows["profanity"] = rules.by_words(texts, rules.PERSIAN_SEXUAL, rules.PERSIAN_SWEARING)
    rows["threat"] = rules.by_words(texts, rules.PERSIAN_VIOLENT)
    rows["identity_attack"] = rules.by_words(texts, rules.PERSIAN_GROUPS)
    rows["sexually_explicit"] = rules.by_words(texts, rules.PERSIAN_SEXUAL, rules.PERSIAN_EXPLICIT)
    rows["severe_toxicity"] = np.where((rows["profanity"] == 0) & (rows["threat"] == 0), 0, np.nan)
    rows.loc[rows["offence"] == 0, list(ATTRIBUTES)] = 0
    return rows


def borrowed(english: pd.DataFrame) -> pd.DataFrame:
    """Return short English rows: some with each attribute, and harmless ones."""
    rows = english[english["text"].str.len() <= LONGEST_ENGLISH].sample(frac=1, random_state=0)
    parts = [rows[rows[name] >= 0.5].head(ENGLISH_AN_ATTRIBUTE) for name in ATTRIBUTES]
    parts.append(rows[rows["offence"] < 0.1].head(ENGLISH_HARMLESS))
    return pd.concat(parts).drop_duplicates("text")


def cleaned(text: str) -> str:
    return clean(text, "persian")
