import json
import pickle

import pandas as pd
import pytest

import keras_offmask
from keras_offmask import OffmaskError
from tests.helpers.server import as_persian
from tests.helpers.tiny_bert import comments

GERMAN = "Meine Schwester hat gestern ein neues Fahrrad gekauft und ist sehr zufrieden"
MIXED = ["this film very good day احمق", "تو خوب تو خوب moron تو خوب"]


@pytest.fixture(scope="module")
def folder(with_attributes, tmp_path_factory):
    folder = tmp_path_factory.mktemp("group")
    keras_offmask.load(with_attributes).save(folder / "english")
    as_persian(with_attributes, tmp_path_factory.mktemp("persian")).rename(folder / "persian")
    return folder


@pytest.fixture(scope="module")
def group(folder):
    return keras_offmask.load(folder)


def test_each_text_gets_its_own_languages_answer_whatever_the_batch(group):
    texts = ["you are a idiot", "تو احمق", "", "this film very good", "تو خوب"]
    found = group.predict(texts)
    assert found["language"].tolist() == ["english", "persian", "english", "english", "persian"]
    for text, row in zip(texts, found.to_dict("records"), strict=True):
        assert group.predict([text]).to_dict("records") == [pytest.approx(row, abs=1e-5)]
        own = group[row.pop("language")].predict([text])
        assert own.to_dict("records") == [pytest.approx(row, abs=1e-5)]
    assert list(group.predict([])) == list(found)


def test_a_mixed_text_gets_the_worse_verdict_and_each_attributes_highest(group):
    found = group.predict(MIXED)
    assert found["language"].tolist() == ["english", "persian"]
    assert found["prediction"].tolist() == ["OFF", "OFF"]
    assert found["p_threat"][1] > 0.5
    assert [group.explain(text).strongest(1)[0].word for text in MIXED] == ["احمق", "moron"]
    assert group.explain(MIXED[0]).p_offensive == pytest.approx(found["p_OFF"][0], abs=1e-5)


def test_an_unknown_language_is_never_called_harmless(group, caplog):
    caplog.set_level("WARNING")
    texts = [GERMAN, "Привет, как у тебя дела сегодня?"]
    found = group.predict(texts, cutoff=0.9999)
    assert found["language"].tolist() == ["unknown"] * 2
    assert found["prediction"].isna().all()
    assert "2 of 2 texts are in a language" in caplog.text
    assert group.predict([f"{GERMAN}, idiot"], cutoff=1e-9)["prediction"][0] == "OFF"


def test_a_lone_model_says_when_texts_are_in_another_language(classifier, command, caplog):
    caplog.set_level("WARNING")  # Quieting NNCF also quiets pytest's handler.
    classifier.predict(["this film very good"])
    assert not caplog.text
    pd.DataFrame({"text": [GERMAN, "تو خوب هستی", "a very good day"]}).to_csv("new.csv")
    command("predict", classifier.folder, "new.csv")
    assert "2 of 3 texts are not in English" in caplog.text


def test_a_group_works_in_every_command(folder, command, tmp_path):
    texts, labels = comments(300, seed=13)
    pd.DataFrame({"text": [*texts, GERMAN], "label": [*labels, "NOT"]}).to_csv("checked.csv")
    command("evaluate", folder, "checked.csv", "--out=report")
    metrics = json.loads((tmp_path / "report/metrics.json").read_text())
    assert (metrics["rows"], metrics["macro_f1"] > 0.9) == (301, True)
    assert "does not know" in metrics["notices"][0]

    command("calibrate", folder, "--cutoff=0.9", "--out=strict")
    assert [keras_offmask.load("strict")[x].cutoff for x in ("english", "persian")] == [0.9, 0.9]
    command("calibrate", folder, "checked.csv", "--out=refitted")
    before, after = keras_offmask.load(folder), keras_offmask.load("refitted")
    assert after["english"].outputs != before["english"].outputs
    assert after["persian"].meta.outputs == before["persian"].meta.outputs

    assert len(command("pick", folder, "checked.csv", "--count=9").splitlines()) == 10
    command("export", folder, "small", "--for_serving")
    assert keras_offmask.load("small").predict(MIXED).equals(before.predict(MIXED))
    assert command("scores", folder, "idiot", "احمق").count(",0.") == 2


def test_a_group_can_be_sent_to_a_worker(group):
    assert pickle.loads(pickle.dumps(group)).predict(MIXED).equals(group.predict(MIXED))


def test_unlike_models_make_no_group(trained, with_attributes, tmp_path):
    keras_offmask.load(trained).save(tmp_path / "english")
    keras_offmask.load(with_attributes).save(tmp_path / "persian")
    with pytest.raises(OffmaskError, match="same labels and attributes"):
        keras_offmask.load(tmp_path)
