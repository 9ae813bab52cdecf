"""English corpora that the ready model never learned from, each as `text` and `is_offensive`."""

import pandas as pd

from keras_offmask import read_corpus
from keras_offmask.corpora.downloads import fetch


def olid() -> pd.DataFrame:
    return _public("olid")


def hateval() -> pd.DataFrame:
    return _public("hateval")


def ethos() -> pd.DataFrame:
    rows = pd.read_csv(fetch("ethos", "Ethos_Dataset_Binary.csv"), sep=";")
    return pd.DataFrame({"text": rows["comment"], "is_offensive": rows["isHate"] >= 0.5})


def ethos_violence() -> pd.DataFrame:
    """Only hateful comments, of which some incite violence."""
    rows = pd.read_csv(fetch("ethos", "Ethos_Dataset_Multi_Label.csv"), sep=";")
    return pd.DataFrame({"text": rows["comment"], "is_offensive": rows["violence"] >= 0.5})


def stormfront() -> pd.DataFrame:
    rows = pd.read_csv(fetch("stormfront", "stormfront_data.csv"), dtype=str)
    rows = rows[rows["label"].isin(["0", "1"])]
    return pd.DataFrame({"text": rows["Sentence"], "is_offensive": rows["label"] == "1"})


def toxigen() -> pd.DataFrame:
    """By its raters' scores, from 1 to 5. Its column `label` is what the generator aimed at."""
    rows = pd.read_csv(fetch("toxigen", "toxigen.csv"))
    return pd.DataFrame(
        {
            "text": rows["text"].str.replace(r"^b(['\"])(.*)\1$", r"\2", regex=True),
            "is_offensive": rows["toxicity_human"] >= 3,
            "is_lewd": rows["lewd"].str.startswith("contains"),
        }
    )


def wiki_context() -> pd.DataFrame:
    rows = pd.read_csv(fetch("wiki_context_perspective", "gn.csv"))
    return rows[["text"]].assign(is_offensive=rows["label"] == 1, perspective=rows["api"])


def perspective_scores() -> pd.DataFrame:
    """Comments with Perspective's score for each attribute, and no gold label."""
    name = "perspective_wikipedia_2k_score_sample_20180829.csv"
    rows = pd.read_csv(fetch("perspective_wikipedia_2k", name))
    return rows.rename(columns={"comment_text": "text", "SEVERE_TOXICITY@2": "SEVERE_TOXICITY"})


def _public(name: str) -> pd.DataFrame:
    rows = read_corpus(name).rows
    return pd.DataFrame({"text": rows["text"], "is_offensive": rows["label"] == "OFF"})


UNSEEN = {
    "OLID": olid,
    "HatEval": hateval,
    "ETHOS": ethos,
    "Stormfront": stormfront,
    "ToxiGen": toxigen,
    "Wikipedia comments in context": wiki_context,
}
