import json

import numpy as np
import pandas as pd
import pytest

import keras_offmask
from keras_offmask import OffmaskError
from keras_offmask.corpora.own_labels import labelled_corpus, read_labelled
from keras_offmask.training.data.rows import usable_rows
from keras_offmask.training.fitting.targets import ATTRIBUTE_WEIGHT, Targets
from tests.helpers.tiny_bert import comments

TEXTS = ["you are a idiot this day", "you are a moron this day", "this film very good day", ""]


@pytest.fixture(scope="module")
def model(with_attributes):
    return keras_offmask.load(with_attributes)


def test_each_attribute_is_learned_on_its_own(model):
    found = model.predict(TEXTS)
    assert list(found) == ["prediction", "p_NOT", "p_OFF", "p_insult", "p_threat"]
    assert found["prediction"].tolist() == ["OFF", "OFF", "NOT", "NOT"]
    # A third of the threats' cells are blank. Read as "no", they would hold this near two thirds.
    assert found[["p_insult", "p_threat"]].to_numpy() == pytest.approx(
        np.array([[1, 0], [0, 1], [0, 0], [0, 0]]), abs=0.2
    )


def test_a_long_text_has_the_attributes_of_all_its_parts(model):
    filler = " this film very good" * 40
    (row,) = model.predict([f"{TEXTS[0]}{filler} {TEXTS[1]}"]).to_dict("records")
    assert min(row["p_insult"], row["p_threat"]) > 0.5


def test_attributes_reach_explanations_reports_and_exports(model, command, tmp_path):
    assert model.explain(TEXTS[1]).attributes["threat"] == model.predict(TEXTS)["p_threat"][1]
    assert "threat 0." in str(model.explain(TEXTS[2]))

    texts, labels = comments(100, seed=5)
    rows = pd.DataFrame({"text": texts, "label": labels, "Threat": ["moron" in x for x in texts]})
    rows.to_csv("checked.csv", index=False)
    assert "threat" in command("evaluate", model.folder, "checked.csv", "--out=report")
    figures = json.loads((tmp_path / "report/metrics.json").read_text())["attributes"]
    assert list(figures) == ["threat"]
    assert figures["threat"]["roc_auc"] > 0.95
    assert figures["threat"]["with_it"] == rows["Threat"].sum()
    assert "ROC AUC" in (tmp_path / "report/report.html").read_text()

    from keras_offmask.models.backend import tf

    exact = keras_offmask.load(model.folder, full_precision=True)
    exact.export("exported")
    found = tf.saved_model.load("exported").signatures["serving_default"](
        **exact.preprocessor(TEXTS[:3])
    )
    np.testing.assert_allclose(found["p_threat"], exact.predict(TEXTS[:3])["p_threat"], atol=1e-4)


def test_blanks_are_unknown_and_shares_are_soft_targets(tmp_path):
    cells = ["yes", "", "0,25", "-1", "75%", "FALSE"] * 5
    rows = {"comment_text": comments(30)[0], "toxic": [0.8, 0.1] * 15, "Identity Hate": cells}
    pd.DataFrame(rows).to_csv(tmp_path / "train.csv", index=False)
    corpus = read_labelled(tmp_path / "train.csv", attributes=["identity_hate"])
    prepared = usable_rows(corpus, keras_offmask.Config())[0]
    wanted, weights = Targets(prepared, corpus.outputs, False)[np.arange(6)]
    assert wanted[:, 1] == pytest.approx([0.8, 0.1] * 3)
    assert wanted[:, 2].tolist() == [1, 0, 0.25, 0, 0.75, 0]
    assert (weights[:, 1] / ATTRIBUTE_WEIGHT).tolist() == [1, 0, 1, 0, 1, 1]


@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        ({"threat": ["no", "maybe"]}, "Row 2 has maybe for the attribute threat"),
        ({"threat": [0, 2]}, "Row 2 has 2"),
        ({"threat": [0]}, "2 texts but 1 values"),
        ({"off": [0, 1]}, "a name of its own"),
        (["threat"], "map each name to a column"),
    ],
)
def test_bad_attributes_are_refused_by_name(attributes, message):
    with pytest.raises(OffmaskError, match=message):
        labelled_corpus(["a", "b"], ["NOT", "OFF"], attributes=attributes)


def test_a_missing_column_and_a_rare_attribute_are_refused(command):
    texts, labels = comments(100)
    rows = pd.DataFrame({"text": texts, "label": labels, "threat": [1] * 3 + [0] * 97})
    rows.to_csv("own.csv", index=False)
    train = "train", "own.csv", "--language=english", "--start_from="
    with pytest.raises(OffmaskError, match="no column 'insult'"):
        command(*train, "--attributes=threat,insult")
    with pytest.raises(OffmaskError, match="attribute threat: 3 have it"):
        command(*train, "--attributes=threat")
