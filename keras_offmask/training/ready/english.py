"""The rows of ready-english: the corpora's own labels, with the gaps filled in."""

from zlib import crc32

import pandas as pd

from keras_offmask.training.ready.english_sources import ENGLISH_SOURCES
from keras_offmask.training.ready.teacher import Labeller
from keras_offmask.training.ready.word_rules import EXPLICIT, SEXUAL, VIOLENT, by_words

# Each text draws a lot from 0 to 99. So do its copies, in whichever corpus they stand.
MEASURED, SECOND_VALIDATION, LEARNED = range(7), range(7, 10), range(10, 100)
MOST_HARMLESS_OF_JIGSAW = 22_000
ATTACKS = ["insult", "profanity", "threat", "identity_attack", "severe_toxicity"]


def is_among(texts: pd.Series, lots: range) -> pd.Series:
    return texts.map(lambda text: crc32(text.strip().encode()) % 100 in lots)


def corpus_rows(teacher: Labeller, lots: range = LEARNED) -> pd.DataFrame:
    """Return every corpus's rows that drew those lots. Each has a value for `offence`."""
    frames = [source.read().assign(source=name) for name, source in ENGLISH_SOURCES.items()]
    rows = pd.concat(frames).dropna(subset="text")
    rows = rows[is_among(rows["text"], lots)].reset_index(drop=True)

    is_harmless = rows["offence"] == 0
    rows.loc[is_harmless, ATTACKS] = rows.loc[is_harmless, ATTACKS].fillna(0)
    # The teacher is slow, so it reads only the rows where it adds most.
    may_threaten = by_words(rows["text"], VIOLENT).isna()
    asked = rows["offence"].isna() | (rows["threat"].isna() & may_threaten)
    taught = teacher(rows["text"][asked].tolist()).set_axis(rows.index[asked])
    # It takes a mere mention of a group for toxic. So it must also find some kind of abuse.
    abuse = taught[["insult", "profanity", "threat"]].max(axis=1)
    taught["offence"] = taught["offence"].clip(upper=3 * abuse)
    rows = rows.fillna(taught).fillna({"threat": 0})

    explicit = by_words(rows["text"], SEXUAL, EXPLICIT)
    # A harmless text may well speak of sex, but it is not what moderators mean by explicit.
    explicit[rows["offence"] < 0.1] = 0
    return rows.fillna({"sexually_explicit": explicit})


def with_fewer_long_rows(rows: pd.DataFrame) -> pd.DataFrame:
    """Wikipedia's harmless comments are long and alike, and would take a third of the time."""
    alike = rows[(rows["source"] == "jigsaw2018") & (rows["offence"] == 0)]
    return rows.drop(alike.sample(frac=1, random_state=0).index[MOST_HARMLESS_OF_JIGSAW:])
