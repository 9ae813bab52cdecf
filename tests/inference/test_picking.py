import numpy as np
import pandas as pd
import pytest

from keras_offmask import Config, OffmaskError, pick
from keras_offmask.corpora.own_labels import read_labelled
from keras_offmask.training.data.rows import usable_rows, with_validation
from tests.helpers.tiny_bert import comments

rng = np.random.default_rng(0)
TEXTS = [
    f"@you {text} {' '.join(''.join(rng.choice(list('idotmrnsup'), 5)) for _ in range(4))}"
    for text in comments(1500, 0.2, seed=12, longest=6)[0]
]


def test_doubtful_rows_are_mostly_uncertain_and_random_ones_show_the_real_mix(classifier):
    sheet = pick(classifier, TEXTS, 150)
    assert sheet["picked_as"].value_counts().to_dict() == {"doubtful": 120, "random": 30}
    assert [TEXTS[row - 1] for row in sheet["row"]] == sheet["text"].tolist()
    distance = (classifier.predict(TEXTS)["p_OFF"] - 0.5).abs()
    rank = distance.rank(pct=True)[sheet["row"] - 1].groupby(sheet["picked_as"].to_numpy()).mean()
    assert rank["doubtful"] < 0.4
    assert rank["random"] == pytest.approx(0.5, abs=0.15)


def test_a_flood_of_near_copies_takes_one_place(classifier):
    spam = "you are a very good idio cat this day and that film"
    flood = [f"{spam} {word} {n}" for n, word in enumerate(["zz", "ab", "cd"] * 2000)]
    sheet = pick(classifier, iter(flood + TEXTS), 90)
    assert len(sheet) == 90
    assert sheet["text"][sheet["picked_as"] == "doubtful"].str.startswith(spam).sum() <= 1


def test_a_short_file_gives_each_distinct_text_once(classifier):
    sheet = pick(classifier, ["you idiot", "You idiot!", None, " ", "nice day"], 10)
    assert sorted(sheet["text"].str.lower().str.strip("!")) == ["nice day", "you idiot"]


def test_the_sheet_is_read_back_and_its_random_rows_validate(command, trained):
    pd.DataFrame({"body": TEXTS}).to_csv("comments.csv", index=False)
    command("pick", trained, "comments.csv", "--count=150", "--out=sheet.csv")
    sheet = pd.read_csv("sheet.csv")
    assert sheet["label"].isna().all()
    sheet["label"] = np.where(sheet["row"] % 2, "OFF", "NOT")
    sheet.to_csv("sheet.csv", index=False, sep=";")

    corpus = read_labelled("sheet.csv")
    assert set(corpus.train["text"]) <= set(TEXTS)
    split = with_validation(usable_rows(corpus, Config())[0], None, Config())
    assert split.validation["picked_as"].tolist() == ["random"] * 30
    assert set(split.train["picked_as"]) == {"doubtful"}

    with pytest.raises(OffmaskError, match="may hold labels"):
        command("pick", trained, "comments.csv", "--out=sheet.csv")
    command("pick", trained, "comments.csv", "--skip=sheet.csv", "--out=more.xlsx")
    more = pd.read_excel("more.xlsx")
    assert len(more) == 300
    assert not set(more["row"]) & set(sheet["row"])
