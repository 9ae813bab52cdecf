import json
from dataclasses import replace
from itertools import product

import pandas as pd
import pytest
from sklearn.metrics import f1_score

import keras_offmask
from keras_offmask import Config, OffmaskError
from keras_offmask.corpora.own_labels import labelled_corpus
from keras_offmask.training.fitting import trainer
from keras_offmask.training.fitting.learner import Learner
from tests.helpers.tiny_bert import comments

CORPUS = labelled_corpus(*comments(200))


@pytest.fixture
def config(tiny_bert):
    return Config("english", "nuli", "eq6", str(tiny_bert), fine_tune=False, full_precision=True)


def test_the_persian_protocol_falls_back_to_the_sample_and_names_it(
    tiny_bert, tmp_path, monkeypatch, caplog
):
    monkeypatch.setenv("OFFMASK_DATA", str(tmp_path / "no data"))
    monkeypatch.setattr("keras_offmask.corpora.downloads.HOST", "http://127.0.0.1:1")
    out = tmp_path / "run"
    config = Config("persian", "cnn2d", "eq6", str(tiny_bert), epochs=1, full_precision=True)
    metrics = keras_offmask.run_experiment(config, out=out)

    assert json.loads((out / "metrics.json").read_text()) == metrics
    assert metrics["corpus"] == "sample"
    assert "stands in for parsoffensive" in metrics["notices"][0]
    assert len(metrics["folds"]) == 5
    assert list(metrics["baselines"]) == ["character_ngrams"]
    predictions = pd.read_csv(out / "predictions.csv")
    assert predictions["id"].is_unique
    assert sorted(set(predictions["fold"])) == [1, 2, 3, 4, 5]
    pair = predictions["label"], predictions["prediction"]
    assert metrics["macro_f1"] == pytest.approx(f1_score(*pair, average="macro"))
    assert len(pd.read_csv(out / "errors.csv")["text"]) == (pair[0] != pair[1]).sum()
    assert (out / "confusion_matrix.png").read_bytes().startswith(b"\x89PNG")
    caplog.clear()
    caplog.set_level("WARNING")  # Quieting NNCF in an earlier test also quiets pytest's handler.
    keras_offmask.load(out / "model")
    assert "bundled sample" in caplog.text


def test_an_interrupted_run_repeats_no_finished_epoch_or_fold(config, tmp_path, monkeypatch):
    config = replace(config, folds=2, epochs=3, patience=3, batch_size=200)
    steps, step = [], Learner.step

    def counted(self, *arguments):
        steps.append(int(self.optimizer.iterations))
        if len(steps) == 8:
            raise KeyboardInterrupt
        return step(self, *arguments)

    monkeypatch.setattr(Learner, "step", counted)
    with pytest.raises(KeyboardInterrupt):
        keras_offmask.run_experiment(config, CORPUS, out=tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [".progress"]
    metrics = keras_offmask.run_experiment(config, CORPUS, out=tmp_path)

    assert steps == [0, 1, 2, 0, 1, 2, 0, 1, 1, 2]
    assert [len(fold["epochs"]) for fold in metrics["folds"]] == [3, 3]
    with pytest.raises(OffmaskError, match="already holds"):
        keras_offmask.run_experiment(config, CORPUS, out=tmp_path)


def test_the_search_keeps_the_best_threshold_and_epoch_on_validation_rows(
    config, tmp_path, monkeypatch
):
    monkeypatch.setattr(trainer, "SEARCHED_THRESHOLDS", (0.6, 0.999))
    config = replace(config, search_threshold=True, learning_rate=0.05, patience=2, batch_size=16)
    record = keras_offmask.run_experiment(config, CORPUS, out=tmp_path)["saved_model"]
    assert record["threshold_search"]["0.6"] > record["threshold_search"]["0.999"]
    assert keras_offmask.load(tmp_path).config.threshold == record["threshold"] == 0.6
    merits = [(e["validation_macro_f1"], -e["validation_loss"]) for e in record["epochs"]]
    assert len(merits) in (merits.index(max(merits)) + 3, 30)


def test_every_output_of_the_papers_leaky_protocol_says_so(config, tmp_path):
    config = replace(config, scores_from="all", epochs=1)
    assert keras_offmask.run_experiment(config, CORPUS, out=tmp_path)["leaks_labels"]
    keras_offmask.run_experiment(
        replace(config, scores_from="train"), CORPUS, out=tmp_path / "fair"
    )
    marks = dict.fromkeys(["metrics.json", "report.html", "model/meta.json"], "leaks test labels")
    for name, mark in (marks | dict.fromkeys(["predictions.csv", "errors.csv"], "leaks")).items():
        assert mark in (tmp_path / name).read_text()
        assert mark not in (tmp_path / "fair" / name).read_text()


def test_each_fold_fine_tunes_from_the_pretrained_weights(config, monkeypatch):
    starts, step = [], Learner.step

    def noted(self, *arguments):
        if not self.optimizer.iterations:
            starts.append(self.variables[0].numpy().tobytes())
        loss = step(self, *arguments)
        assert self.variables[0].numpy().tobytes() != starts[-1]
        return loss

    monkeypatch.setattr(Learner, "step", noted)
    keras_offmask.cross_validate(replace(config, fine_tune=True, folds=2, epochs=1), CORPUS)
    assert (len(starts), len(set(starts))) == (3, 1)


@pytest.mark.parametrize("folds", [0, 2])
def test_a_run_that_only_measures_gives_the_same_predictions_and_no_model(config, folds, tmp_path):
    config = replace(config, folds=folds, epochs=2, learning_rate=0.01)
    keras_offmask.run_experiment(config, CORPUS, out=tmp_path)
    saved = pd.read_csv(tmp_path / "predictions.csv")
    config = replace(config, measure_only=True)
    metrics = keras_offmask.run_experiment(config, CORPUS, out=tmp_path, overwrite=True)
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "predictions.csv"), saved, atol=1e-3)
    assert metrics["runtime"] == "tensorflow"
    assert Config.load(tmp_path / "config.json").measure_only
    assert not (tmp_path / "model").exists()


def test_folds_that_only_measure_report_a_missed_target_precision(config):
    config = replace(config, shuffle_labels=True, measure_only=True, folds=2, epochs=1)
    metrics = keras_offmask.run_experiment(replace(config, target_precision=1.0), CORPUS)
    is_missed = metrics["folds"][0]["validation_precision"] < 1
    assert is_missed == any("No cut-off reaches" in notice for notice in metrics["notices"])


def test_shuffled_labels_keep_their_counts_and_leave_nothing_to_learn(config):
    shuffled = CORPUS.with_shuffled_labels(seed=0).train
    assert shuffled["text"].equals(CORPUS.train["text"])
    assert sorted(shuffled["label"]) == sorted(CORPUS.train["label"])
    # A word of its own lets each text's score carry its label, if there is any way for it to.
    words = map("".join, product("bcdfghjk", repeat=3))
    texts, labels = comments(400, 0.5, longest=5)
    corpus = labelled_corpus([f"{text} {next(words)}" for text in texts], labels)
    settings = {"score_unit": "word", "threshold": 0.55, "epochs": 8, "learning_rate": 0.03}
    config = replace(config, shuffle_labels=True, measure_only=True, folds=2, **settings)
    metrics = keras_offmask.run_experiment(config, corpus)
    assert max(metrics["macro_f1"], metrics["baselines"]["character_ngrams"]["macro_f1"]) < 0.58
    assert "shuffled" in metrics["notices"][-1]
    assert (
        keras_offmask.run_experiment(replace(config, scores_from="all"), corpus)["macro_f1"] > 0.65
    )
