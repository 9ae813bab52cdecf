import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import keras_offmask
from keras_offmask import OffmaskError
from keras_offmask.corpora.own_labels import labelled_corpus
from keras_offmask.training.own_settings import for_own_data
from keras_offmask.training.plan import make_plan
from tests.helpers.tiny_bert import comments

KNOWN = ["you are a idiot this day", "you are a moron this day", "this film very good day"]


@pytest.fixture(scope="module")
def continued(with_attributes, tmp_path_factory):
    """Goes on from a copy for serving, with rows where "cat" offends and no old insult occurs."""
    folder = tmp_path_factory.mktemp("continued")
    keras_offmask.load(with_attributes).save(folder / "small", for_serving=True)
    texts = comments(500, 0, seed=3, longest=7)[0]
    labels = ["rude" if "cat" in text else "ok" for text in texts]
    texts, labels = texts + comments(30, 1, seed=4)[0], labels + ["rude"] * 30
    keras_offmask.train(
        texts,
        labels,
        attributes={"pets": ["dog" in text for text in texts]},
        start_from=folder / "small",
        out=folder / "run",
        learning_rate=2e-3,
        rehearse=False,
        harmless_prose=False,
    )
    return folder / "run"


def test_it_learns_the_new_labels_and_keeps_the_old_attributes(continued):
    model = keras_offmask.load(continued)
    assert model.attributes == ("insult", "threat", "pets")
    found = model.predict([*KNOWN, "this cat very good"])
    assert found["prediction"].tolist() == ["rude", "rude", "ok", "rude"]
    assert found["p_threat"][1] > 3 * found["p_threat"][0]


def test_the_result_says_whether_it_beats_its_start(continued):
    start = json.loads((continued / "metrics.json").read_text())["start"]
    assert start["model"] == "small"
    assert 0 < start["interval"][0] < start["change"] < start["interval"][1]
    assert "The new model beats small" in (continued / "report.html").read_text()


def test_it_remembers_the_texts_of_its_start(continued):
    notices = keras_offmask.load(continued).evaluate(*comments(1500))["notices"]
    assert any("figures are too high" in notice for notice in notices)


def test_a_new_network_starts_with_the_old_ones_answers(with_attributes, tmp_path):
    from keras_offmask.training.fitting.learner import OneDevice
    from keras_offmask.training.fitting.trainer import Trainer

    texts, labels = comments(200, seed=6)
    labels[:30] = ["hate"] * 30
    config = for_own_data(start_from=with_attributes)
    plan = make_plan(labelled_corpus(texts, labels), config, needs_test=False)
    old = plan.start._network()
    new = Trainer(plan, tmp_path, OneDevice()).untrained(plan.final, plan.config).network
    old.stack.share.assign([0])
    inputs = plan.start.model.preprocessor(KNOWN)
    np.testing.assert_allclose(
        new.model(inputs), old.model(inputs).numpy()[:, [0, 1, 1, 2, 3]], atol=1e-5
    )


def test_validation_rows_are_ones_that_the_start_never_saw(with_attributes):
    (seen, labels), (fresh, more) = comments(1500), comments(600, seed=9)
    corpus = labelled_corpus(seen + fresh, labels + more)
    plan = make_plan(corpus, for_own_data(start_from=with_attributes), needs_test=False)
    assert len(plan.final.validation) > 250
    assert plan.final.validation.index.min() >= len(seen)

    again = labelled_corpus(seen, labels)
    plan = make_plan(again, for_own_data(start_from=with_attributes), needs_test=False)
    (seen,) = (notice for notice in plan.notices if "starting model learned" in str(notice))
    assert not seen.is_saved


@pytest.mark.parametrize("version", [1, 3])
def test_it_goes_on_from_a_model_of_an_older_format(version, command, tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / f"stored/format-{version}.zip", "old")
    language = keras_offmask.load("old").config.language
    flags = "--start_from=old", "--epochs=1", "--full_precision", "--out=new"
    assert "old, its start" in command("train", "--corpus=sample", *flags)
    assert keras_offmask.load("new").config.language == language


@pytest.mark.parametrize("flag", ["--language=persian", "--head=bigru", "--encoder_layers=3"])
def test_flags_that_would_not_fit_the_start_are_refused(with_attributes, command, flag):
    pd.DataFrame(dict(zip(["text", "label"], comments(50), strict=True))).to_csv("own.csv")
    with pytest.raises(OffmaskError, match=f"has its own {flag.split('=')[0]}"):
        command("train", "own.csv", f"--start_from={with_attributes}", flag)


def test_a_label_that_has_changed_sides_starts_from_its_new_side():
    from keras_offmask.training.start import _like_classes

    texts, labels = comments(200)
    flipped = labelled_corpus(texts, [int(x == "NOT") for x in labels], offensive=["0"])
    assert flipped.labels == ("1", "0")
    assert _like_classes(("0", "1"), ("1",), flipped.outputs[0]) == {0: 0, 1: 1}
