"""The English corpora, each as a frame of `text` and what it knows of `offence` and the attributes.

A value runs from 0 to 1. A missing column or cell is unknown: "not hate" says nothing of rudeness.
"""

import csv
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd
import regex

from keras_offmask.corpora.downloads import fetch, supplied

JIGSAW_NAMES = {
    "toxic": "offence",
    "severe_toxic": "severe_toxicity",
    "obscene": "profanity",
    "threat": "threat",
    "insult": "insult",
    "identity_hate": "identity_attack",
}
SPAN_TYPES = {
    "Insult": "insult",
    "Profane/Obscene": "profanity",
    "Identity based Attack": "identity_attack",
    "Threat": "threat",
}
SENTENCE = regex.compile(r"[^.!?\n]{25,}[.!?]+")
# Corpora that would only repeat themselves are sampled.
MOST_NOT_SEXIST, MOST_CALM_SENTENCES, MOST_REWRITES, MOST_OF_A_TEMPLATE = 8000, 9000, 5000, 600


def jigsaw() -> pd.DataFrame:
    advice = "Get train.csv from Kaggle's Toxic Comment Classification Challenge."
    rows = pd.read_csv(supplied("jigsaw2018/train.csv", advice))
    return rows.rename(columns={"comment_text": "text", **JIGSAW_NAMES}).drop(columns="id")


def toxic_spans() -> pd.DataFrame:
    """The comments, nearly all toxic, and sentences of theirs in which no rater marked a word."""
    comments, ratings, spans = (
        pd.read_csv(fetch("toxic_spans", f"{name}.csv"))
        for name in ("comments", "annotations", "spans")
    )
    texts = comments.drop_duplicates("comment_id").set_index("comment_id")["comment_text"]
    spans, rated = spans.merge(ratings, on="annotation"), ratings.groupby("comment_id")
    # A first round of raters found each of these comments toxic, which counts for half.
    rows = pd.DataFrame({"offence": 1 - rated["not toxic"].mean() / 2}).assign(text=texts)
    marking = spans.groupby("comment_id")["annotation"].nunique()
    for kind, name in SPAN_TYPES.items():
        votes = spans[spans["type"] == kind].groupby("comment_id")["annotation"].nunique()
        rows[name] = (votes.reindex(marking.index, fill_value=0) / marking.clip(2)).clip(0, 1)

    marks = spans.groupby("comment_id")["start"].agg(list)
    calm = [
        found[0].strip()
        for comment, starts in marks.items()
        for found in SENTENCE.finditer(texts[comment])
        if not any(found.start() <= start < found.end() for start in starts)
    ]
    return pd.concat([rows, _sample(pd.DataFrame({"text": calm}), MOST_CALM_SENTENCES)])


def dynahate() -> pd.DataFrame:
    advice = "Get it from github.com/bvidgen/Dynamically-Generated-Hate-Speech-Dataset."
    rows = pd.read_csv(supplied("dynahate/dynahate.csv", advice), lineterminator="\n", dtype=str)
    return _hate(rows["text"], rows["label"].isin(["1", "hate"]))


def measuring_hate_speech() -> pd.DataFrame:
    advice = (
        "Get ucberkeley-dlab/measuring-hate-speech from Hugging Face, and save its `text` with a "
        "`label` that is 1 for hate speech and else 0."
    )
    rows = pd.read_csv(supplied("measuring_hate_speech/binary.csv", advice))
    return _hate(rows["text"], rows["label"] == 1)


def edos() -> pd.DataFrame:
    rows = pd.read_csv(fetch("edos", "edos_labelled_aggregated.csv"))
    is_sexist = rows["label_sexist"] == "sexist"
    # Its markers would tell the model which corpus a text is from.
    texts = rows["text"].str.replace("[USER]", "@USER").str.replace("[URL]", "")
    found = _hate(texts, is_sexist)
    found["threat"] = np.where(rows["label_vector"].str.startswith("1."), 0.9, np.nan)
    # A post that is not sexist may still attack another group.
    others = _sample(found[~is_sexist].assign(identity_attack=np.nan), MOST_NOT_SEXIST)
    return pd.concat([found[is_sexist], others])


def hatemoji(parts: tuple[str, ...] = ("train", "validation")) -> pd.DataFrame:
    paths = [fetch("hatemoji", f"HatemojiBuild_{part}.csv") for part in parts]
    rows = pd.concat(map(pd.read_csv, paths), ignore_index=True)
    found = _hate(rows["text"], rows["label_gold"] == 1)
    return found.assign(threat=(rows["type"] == "threateninglanguage").astype(float))


def convabuse() -> pd.DataFrame:
    rows = pd.read_csv(fetch("convabuse", "ConvAbuseEMNLPfull.csv"))
    ratings = {
        "text": rows["user"],
        "offence": rows.filter(like="is_abuse.-").sum(axis=1) + rows["is_abuse.0"] / 2,
        "sexually_explicit": rows["type.sex_harassment"],
    }
    return pd.DataFrame(ratings).groupby("text", as_index=False).mean()


def paradetox() -> pd.DataFrame:
    """Toxic sentences, each beside a polite one that says the same."""
    rows = _sample(pd.read_csv(fetch("paradetox", "paradetox.tsv"), sep="\t"), MOST_REWRITES)
    rude = pd.DataFrame({"text": rows["toxic"], "offence": 1.0})
    return pd.concat([rude, pd.DataFrame({"text": rows["neutral1"]})])


def identity_templates() -> pd.DataFrame:
    rows = pd.read_csv(fetch("identity_templates", "en_sentence_templates.csv"))
    rows = pd.concat(_sample(alike, MOST_OF_A_TEMPLATE) for _, alike in rows.groupby("template"))
    is_toxic = (rows["toxicity"] == "toxic").astype(float)
    return pd.DataFrame({"text": rows["phrase"], "offence": is_toxic})


def goemotions() -> pd.DataFrame:
    path = fetch("goemotions", "goemotions_train.tsv")
    rows = pd.read_csv(path, sep="\t", names=["text", "emotions", "id"], quoting=csv.QUOTE_NONE)
    return pd.DataFrame({"text": rows["text"].str.replace("[NAME]", "@USER")})


def tweeteval_sentiment() -> pd.DataFrame:
    lines = fetch("tweeteval_sentiment", "tweeteval_sentiment.txt").read_bytes().decode()
    return pd.DataFrame({"text": lines.removesuffix("\n").split("\n")})


def _hate(texts: pd.Series, is_hate: pd.Series) -> pd.DataFrame:
    known = {"offence": np.where(is_hate, 1, np.nan), "identity_attack": is_hate.astype(float)}
    return pd.DataFrame({"text": texts, **known})


def _sample(rows: pd.DataFrame, most: int) -> pd.DataFrame:
    return rows.sample(min(most, len(rows)), random_state=0)


class Source(NamedTuple):
    read: Callable[[], pd.DataFrame]
    terms: str


ENGLISH_SOURCES = {
    "jigsaw2018": Source(jigsaw, "CC0; the text is Wikipedia's, CC BY-SA 3.0."),
    "toxic_spans": Source(toxic_spans, "CC0."),
    "dynahate": Source(dynahate, "CC BY 4.0, according to others; its authors state none."),
    "measuring_hate_speech": Source(measuring_hate_speech, "CC BY 4.0."),
    "edos": Source(edos, "CC0."),
    "hatemoji": Source(hatemoji, "CC BY 4.0."),
    "convabuse": Source(convabuse, "CC BY 4.0."),
    "paradetox": Source(paradetox, "CC0."),
    "identity_templates": Source(identity_templates, "Apache-2.0."),
    "goemotions": Source(goemotions, "Apache-2.0."),
    "tweeteval_sentiment": Source(tweeteval_sentiment, "CC BY 3.0."),
}
