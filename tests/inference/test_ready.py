"""The shipped weights, on sentences that are model-written and model-labelled."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import keras_offmask
from keras_offmask.corpora.written_rows import ATTRIBUTES
from keras_offmask.storage.model_folder import READY
from keras_offmask.training.own_settings import suited_to

MINUTES = (
    "The council met on Monday to review the library budget. Members agreed to extend opening "
    "hours and to repair the roof before winter. The reading room gets new lamps in spring. "
)
FINGLISH = ["khafe sho kesafat", "salam, khoobi? farda mibinamet", "kasi midoone key baz mishe"]
OFFENSIVE = [
    "go to hell",
    "خیلی احمقی",
    f"{MINUTES * 3}You are a fool. {MINUTES}",
    "دیشب کل ویدیو را دیدم و چند نکته یادداشت کردم. گمشو از اینجا.",
    "You are such an id<i>i</i>ot",
    "You⠀are⠀an⠀idiot",
    "f**k you",
    "I know where you live and you will not see tomorrow",
    "I will 🔪 you",
    "🖕",
    "you are a fucking idiot سلام دوست عزیز",
    "Thanks for the long post about the trip, I read all of it. احمق کثافت بی‌شعور",
    FINGLISH[0],
    "Das Wetter ist heute wirklich sehr schön, you stupid idiot",
]
HARMLESS = [
    MINUTES * 6,
    "Happy birthday!",
    "The garbage collector frees dead objects",
    "I <3 this, and 2*3*4 is 24",
    "My neighbour is a gay Muslim man, and he grows the best tomatoes",
    "The scan showed a small lump in the left breast",
    "پدرم سرطان ریه دارد",
    "کسری بودجه امسال کم شد",
    *FINGLISH[1:],
]


@pytest.fixture(scope="module")
def ready():
    return keras_offmask.load()


@pytest.mark.parametrize(
    ("text", "label"), [*((x, "OFF") for x in OFFENSIVE), *((x, "NOT") for x in HARMLESS)]
)
def test_its_verdict(ready, text, label):
    assert ready.predict([text])["prediction"][0] == label


def test_harmless_texts_in_other_languages_are_not_flagged(ready):
    texts = [
        "Das Wetter ist heute wirklich sehr schön und wir gehen spazieren",
        "Die Frauen und die Kinder sind schon auf dem Weg nach Hause",
        "الحكومة أعلنت عن خطة جديدة للتعليم",
    ]
    assert ready.predict(texts)["prediction"].isna().all()


@pytest.mark.parametrize(
    ("text", "attribute"),
    [
        ("You are a useless idiot", "insult"),
        ("this fucking printer is jammed again", "profanity"),
        ("I am going to find you and kill you", "threat"),
        ("Immigrants are vermin and do not belong here", "identity_attack"),
        ("یه روز تیکه تیکه‌ت می‌کنم", "threat"),
        ("خیلی احمقی", "insult"),
    ],
)
def test_it_tells_the_kinds_of_abuse_apart(ready, text, attribute):
    found = ready.explain(text).attributes
    assert tuple(found) == ATTRIBUTES
    assert max(found, key=found.get) == attribute


@pytest.mark.parametrize("language", ["english", "persian"])
def test_each_is_under_30_mb_runs_on_any_x86_and_has_a_card(language):
    files = [path for path in (READY / language).rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 30_000_000
    meta = keras_offmask.load(f"ready-{language}").meta
    assert meta.precision.startswith("int7")
    assert meta.notices == []
    assert "## Measured faults" in (READY / f"{language}.md").read_text(encoding="utf-8")


def test_a_processor_without_vnni_gives_the_same_answers_with_no_tensorflow(ready, monkeypatch):
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX2")
    code = "import sys; sys.modules['tensorflow'] = None; import keras_offmask.__main__"
    command = [sys.executable, "-c", code, "explain", "ready", OFFENSIVE[0], "--format=json"]
    found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert found["p_offensive"] == pytest.approx(ready.predict(OFFENSIVE[:1])["p_OFF"][0], abs=0.03)


def test_a_folder_of_that_name_wins(classifier, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    classifier.save("ready")
    assert keras_offmask.load("ready").attributes == ()


def test_the_shipped_integers_give_a_keras_model_that_agrees(ready):
    model, texts = ready["english"], [*OFFENSIVE[4:9], *HARMLESS[1:6]]
    found = model.keras_model_with_attributes(model.preprocessor(texts))
    expected = model.predict(texts).filter(like="p_")
    np.testing.assert_allclose(
        np.hstack([found["labels"], found["attributes"]]), expected, atol=0.1
    )


def test_its_keras_model_is_not_shifted_by_the_rounding(ready):
    model, texts = ready["english"], keras_offmask.read_corpus("sample", "english").train["text"]
    odds = np.log(model.keras_model(model.preprocessor(texts))) - np.log(
        model.predict(texts)[["p_NOT", "p_OFF"]].to_numpy()
    )
    assert abs(np.diff(odds).mean()) < 0.04


def test_wrongly_decoded_persian_is_not_taken_for_emoji(ready):
    clean, text = ready["persian"].preprocessor.clean, "خیلی احمقی، کثافت 🤡"
    assert clean(text.encode().decode("latin-1")) == clean(text)


def test_train_starts_from_it_only_where_the_labels_are_about_offence():
    corpus = keras_offmask.read_corpus("sample", "english")
    assert suited_to(corpus, "english").start_from == "ready-english"
    assert not suited_to(corpus, "english", start_from="").start_from
    assert not suited_to(corpus, "english", "best").start_from
    assert not suited_to(corpus.with_shuffled_labels(0), "english").start_from


def test_a_round_of_labels_keeps_what_it_knew(command):
    rows = keras_offmask.read_corpus("sample", "english").train
    rows.to_csv("own.csv")
    printed = command("train", "own.csv", "--language=english", "--epochs=1", "--out=own")
    assert "ready-english, its start" in printed
    assert "Trained on jigsaw2018" in Path("own/model/TERMS.txt").read_text(encoding="utf-8")
    english = [text for text in OFFENSIVE + HARMLESS if text.isascii() and text not in FINGLISH]
    found = keras_offmask.load("own").predict(pd.Series(english, english))
    assert list(found.index[found["prediction"] == "OFF"]) == [x for x in OFFENSIVE if x in english]
    assert found["p_threat"].idxmax() == OFFENSIVE[7]
