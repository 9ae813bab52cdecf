"""Levels B and C, alone and in the joint model."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import f1_score

import keras_offmask
from keras_offmask import Config, OffmaskError, read_corpus
from keras_offmask.corpora.downloads import data_folder
from keras_offmask.corpora.hierarchy import corpus_for
from keras_offmask.corpora.levels import outputs_for
from keras_offmask.corpora.own_labels import levelled_corpus
from keras_offmask.models.backend import tf
from keras_offmask.training.data import score_fitting
from keras_offmask.training.fitting.targets import class_weights, row_weights
from keras_offmask.training.plan import make_plan
from tests.helpers.tiny_bert import levelled_comments

TEXTS = ["the very good day", "stupid day the very good", "dog idiot this that day", ""]


def test_a_joint_model_gives_no_target_where_there_is_no_offence(joint):
    predicted = keras_offmask.load(joint).predict(TEXTS)
    labels = predicted[["prediction", "prediction_b", "prediction_c"]].fillna("-")
    assert labels.to_numpy().tolist() == [
        ["NOT", "-", "-"],
        ["OFF", "UNT", "-"],
        ["OFF", "TIN", "GRP"],
        ["NOT", "-", "-"],
    ]
    assert predicted["p_TIN"].notna().tolist() == [False, True, True, False]
    assert predicted["p_IND"].notna().tolist() == [False, False, True, False]
    assert list(keras_offmask.load(joint).predict([])) == list(predicted)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl", ".parquet"])
def test_the_levels_that_do_not_apply_are_blank_in_every_format(command, joint, tmp_path, suffix):
    (tmp_path / "in.txt").write_text("\n".join(TEXTS[:3]))
    command("predict", joint, "in.txt", f"--out=out{suffix}")
    readers = {".csv": pd.read_csv, ".xlsx": pd.read_excel, ".parquet": pd.read_parquet}
    read = readers.get(suffix, lambda path: pd.read_json(path, lines=True))
    table = read(f"out{suffix}")
    assert table["prediction_c"].fillna("-").tolist() == ["-", "-", "GRP"]
    assert table["p_GRP"].isna().tolist() == [True, True, False]


def test_a_long_text_takes_its_target_from_the_window_that_offends(joint):
    text = "the very good day " * 60 + "film idiot this that day"
    classifier = keras_offmask.load(joint)
    windows = classifier.keras_model(classifier.preprocessor.all_windows(text)).numpy()
    by_target = classifier.outputs.table(classifier.logits([text]))[["p_IND", "p_GRP", "p_OTH"]]
    np.testing.assert_allclose(by_target.iloc[0], windows[windows[:, 1].argmax(), 4:], atol=1e-3)


def test_each_level_is_measured_on_the_rows_that_have_its_label(joint):
    metrics = json.loads((joint / "metrics.json").read_text())
    table = pd.read_csv(joint / "predictions.csv")
    for level, figures in metrics["levels"].items():
        rows = table.dropna(subset=f"label_{level}")
        score = f1_score(rows[f"label_{level}"], rows[f"prediction_{level}"], average="macro")
        assert (figures["rows"], figures["macro_f1"]) == (len(rows), pytest.approx(score))
        assert score > 0.9
    assert list(metrics["levels"]) == ["b", "c"]
    assert (joint / "report.html").read_text().count("<figure>") == 5


def test_a_joint_model_is_evaluated_on_whichever_levels_a_file_has(joint):
    classifier = keras_offmask.load(joint)
    assert "levels" not in classifier.evaluate(TEXTS[:3], [0, 1, 1])
    metrics = classifier.evaluate(TEXTS[:3], ["NOT", "UNT", "IND"])
    assert [metrics["levels"][level]["accuracy"] for level in "bc"] == [1, 0]


def test_a_joint_model_exports_and_explains_its_levels(joint, tmp_path):
    classifier = keras_offmask.load(joint)
    assert str(classifier.explain(TEXTS[2])).startswith("OFF, TIN, GRP (probability")
    classifier.export(tmp_path / "exported")
    serve = tf.saved_model.load(tmp_path / "exported").signatures["serving_default"]
    outputs, predicted = (
        serve(**classifier.preprocessor(TEXTS[2:3])),
        classifier.predict(TEXTS[2:3]),
    )
    about = json.loads((tmp_path / "exported" / "outputs.json").read_text())
    for suffix in "", "_b", "_c":
        expected = predicted[[f"p_{label}" for label in about[f"labels{suffix}"]]]
        np.testing.assert_allclose(outputs[f"probabilities{suffix}"], expected, atol=1e-4)
    assert len(about["class_weights_c"]) == 3


def test_one_finer_level_trains_with_a_mask_that_still_means_offence(tiny_bert, tmp_path):
    options = {"head": "bigru", "mask": "soft", "fine_tune": False, "learning_rate": 0.01}
    classifier = keras_offmask.train(
        *levelled_comments(900),
        language="english",
        subtask="c",
        encoder=str(tiny_bert),
        full_precision=True,
        epochs=6,
        out=tmp_path,
        **options,
    )
    predicted = classifier.predict(["film idiot a day", "you idiot a day " * 40, ""])
    assert list(predicted) == ["prediction", "p_IND", "p_GRP", "p_OTH"]
    assert predicted["prediction"][:2].tolist() == ["OTH", "IND"]
    assert classifier.scores["idiot"] > 0.9 > 0.5 > classifier.scores["good"]
    explanation = classifier.explain("film idiot a day")
    assert (explanation.strongest(1)[0].word, explanation.p_offensive) == ("film", None)
    assert classifier.evaluate(*levelled_comments(100, 1), out=tmp_path / "e")["macro_f1"] > 0.9


def test_a_mask_without_harmless_rows_is_refused(tiny_bert):
    rows = [
        (text, label) for text, label in zip(*levelled_comments(200), strict=True) if label != "NOT"
    ]
    corpus = levelled_corpus(*zip(*rows, strict=True), subtask="b")
    config = Config(subtask="b", encoder=str(tiny_bert))
    assert make_plan(corpus, config, needs_test=True).final.test is not None
    with pytest.raises(OffmaskError, match="needs harmless texts"):
        make_plan(corpus, replace(config, mask="eq5"), needs_test=True)


def test_the_loss_is_the_weighted_sum_of_each_levels_mean():
    truth = np.array([[0, -1, -1], [1, 1, -1], [1, 0, 2], [1, 0, 0]])
    weights = class_weights(truth, outputs_for(("NOT", "OFF"), ["OFF"], "all"), balance=False)
    assert row_weights(truth, weights).mean(axis=0) == pytest.approx([0.4, 0.3, 0.3])
    assert (row_weights(truth, weights)[truth < 0] == 0).all()


def separately_split(subtask):
    """As in Pars-OFF, most of a level's test texts are in the other levels' training files."""

    def read(level):
        rows = levelled_corpus(*levelled_comments(600), subtask=level).train
        rows = rows.assign(id=level + rows["id"]).sample(frac=1, random_state=ord(level))
        return rows[40:], rows[:40]

    return corpus_for(subtask, "split", read)


@pytest.mark.parametrize("source", ["generated", "pars_off"])
def test_no_levels_test_text_reaches_training_validation_or_scores(
    source, tiny_bert, tokenizer, monkeypatch
):
    if source == "pars_off" and not (data_folder() / source).exists():
        pytest.skip("pars_off is not in the data folder")
    language = "persian" if source == "pars_off" else "english"

    def read(subtask):
        return (
            read_corpus(source, subtask=subtask)
            if source == "pars_off"
            else separately_split(subtask)
        )

    tested = {keras_offmask.clean(text, language) for x in "abc" for text in read(x).test["text"]}
    assert tested & {keras_offmask.clean(text, language) for text in read("a").train["text"]}
    config = Config(language, subtask="all", encoder=str(tiny_bert))
    plan, fitted_on = make_plan(read("all"), config, needs_test=True), []
    monkeypatch.setattr(score_fitting, "_fit", lambda rows, **_: fitted_on.extend(rows["cleaned"]))
    score_fitting.fit_masks(plan.final, [*plan.score_rows, plan.final.test], tokenizer, plan.config)
    assert set(fitted_on) == set(plan.final.train["cleaned"])
    assert not tested & {*fitted_on, *plan.final.validation["cleaned"]}
    assert (plan.final.train["truth_c"] >= 0).sum() > 100
