import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import keras_offmask
from keras_offmask import Classifier, OffmaskError
from tests.helpers.server import as_persian
from tests.helpers.tiny_bert import TRAINED_ROWS, comments

HARMLESS = " ".join(comments(40, 0, seed=2)[0])


@pytest.fixture
def copy(trained, tmp_path):
    return shutil.copytree(trained / "model", tmp_path / "model")


@pytest.mark.parametrize("count", [0, 1, 3])
def test_the_result_has_one_shape_for_any_number_of_texts(classifier, count):
    result = classifier.predict(["you are a idiot"] * count)
    assert list(result) == ["prediction", "p_NOT", "p_OFF"]
    assert result["prediction"].tolist() == ["OFF"] * count


def test_a_text_with_nothing_in_it_is_harmless(classifier):
    result = classifier.predict(["", " \n", None, np.nan, "\u200b\ufffd"])
    assert result.to_numpy().tolist() == [["NOT", 1, 0]] * 5


@pytest.mark.parametrize(
    "text",
    ["😀🎉", "https://example.com/a", "#" + "goodcat" * 715, "[SEP]", "[PAD] [PAD]", "\ud83d", 7],
    ids=["emoji", "link", "hashtag", "sep", "pad", "surrogate", "number"],
)
def test_an_odd_text_gets_probabilities_and_disturbs_no_other(classifier, text):
    result = classifier.predict([text, "good idiot"])
    assert result[["p_NOT", "p_OFF"]].sum(axis=1).tolist() == pytest.approx([1, 1])
    assert result["p_OFF"][1] == pytest.approx(
        classifier.predict(["good idiot"])["p_OFF"][0], abs=2e-3
    )


def test_a_bare_string_is_refused(classifier):
    with pytest.raises(OffmaskError, match=r"pass \[text\]"):
        classifier.predict("you idiot")


def test_an_insult_is_found_anywhere_in_a_long_text(classifier):
    megabyte = "good day " * 120_000
    texts = [
        HARMLESS,
        f"{HARMLESS} idiot",
        f"{HARMLESS} moron {HARMLESS}",
        megabyte,
        f"{megabyte} idiot",
    ]
    assert classifier.predict(texts)["prediction"].tolist() == ["NOT", "OFF", "OFF", "NOT", "OFF"]


def test_a_hundred_thousand_texts_come_back_in_order(classifier):
    texts = comments(100, seed=3)[0]
    order = np.random.default_rng(0).integers(100, size=100_000)
    result = classifier.predict(texts[index] for index in order)
    np.testing.assert_allclose(
        result["p_OFF"], classifier.predict(texts)["p_OFF"][order], atol=2e-3
    )


def test_threads_can_share_a_classifier(classifier):
    jobs = [comments(size, seed=size)[0] for size in (1, 2, 300, 3, 200, 1, 5, 100)]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(classifier.predict, jobs))
    for texts, result in zip(jobs, results, strict=True):
        pd.testing.assert_frame_equal(result, classifier.predict(texts))


@pytest.mark.parametrize("precision", ["int8", "bfloat16"])
def test_a_plainer_processor_runs_the_model_at_full_precision(classifier, monkeypatch, precision):
    monkeypatch.setattr("keras_offmask.inference.loading.RUNNABLE_PRECISIONS", [])
    meta = replace(classifier.meta, precision=precision)
    assert Classifier(classifier.folder, meta).engine.name == "openvino-float32"


def test_evaluate_maps_labels_and_writes_a_safe_self_contained_report(classifier, tmp_path):
    texts = ["you idiot <script>alert(1)</script>", "=good day moron", "nice cat", "stupid dog"]
    metrics = classifier.evaluate(texts, [0, 0, 0, 1], out=tmp_path)
    assert metrics["confusion_matrix"] == [[1, 2], [0, 1]]
    report = (tmp_path / "report.html").read_text()
    assert "&lt;script&gt;" in report
    assert "<script" not in report
    assert report.count("src=") == report.count('src="data:image/png') == 3
    assert "'=good day moron" in (tmp_path / "errors.csv").read_text()


def test_a_model_with_its_own_labels_is_evaluated_on_a_public_corpus(classifier):
    renamed = Classifier(
        classifier.folder,
        replace(classifier.meta, outputs=[classifier.meta.outputs[0] | {"labels": ["0", "1"]}]),
    )
    corpus = keras_offmask.read_corpus("sample", "english")
    metrics = renamed.evaluate(corpus)
    assert metrics["confusion_matrix"] == classifier.evaluate(corpus)["confusion_matrix"]


def test_evaluating_on_the_models_own_training_texts_says_so(classifier):
    own, new = comments(TRAINED_ROWS, longest=60), comments(300, seed=9, longest=60)
    assert "learned from about 100% of these rows" in classifier.evaluate(*own)["notices"][-1]
    assert "learned from" not in str(classifier.evaluate(*new)["notices"])
    mixed = (old[::10] + fresh for old, fresh in zip(own, new, strict=True))
    assert re.search("about [34][0-9]%", classifier.evaluate(*mixed)["notices"][-1])


@pytest.mark.parametrize("label", ["NOT", "OFF"])
def test_evaluate_takes_a_file_of_one_class(classifier, tmp_path, label):
    assert classifier.evaluate(["nice cat", "idiot"], [label] * 2, out=tmp_path)["accuracy"] == 0.5


def test_every_cut_or_missing_file_is_named(copy):
    for path in [path for path in copy.rglob("*") if path.is_file()]:
        content = path.read_bytes()
        for damage in lambda: path.write_bytes(content[: len(content) // 2]), path.unlink:  # noqa: B023
            damage()
            with pytest.raises(OffmaskError, match=path.name):
                keras_offmask.load(copy)
        path.write_bytes(content)


def test_a_newer_format_asks_for_an_upgrade(copy):
    (copy / "meta.json").write_text(json.dumps({"format_version": 99, "unknown": 1}))
    with pytest.raises(OffmaskError, match=r"format version 99.*Upgrade"):
        keras_offmask.load(copy)


@pytest.mark.parametrize("method", ["save", "export"])
def test_saving_never_replaces_what_is_there(classifier, copy, method):
    with pytest.raises(OffmaskError, match="exists already"):
        getattr(classifier, method)(copy)


def test_warming_up_compiles_for_one_batch_and_for_several(trained, tmp_path):
    model = keras_offmask.load(as_persian(trained, tmp_path))
    model.warm_up()
    assert {"_latency_model", "_throughput_model"} <= set(vars(model.engine))
