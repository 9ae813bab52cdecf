import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import keras_offmask
from keras_offmask import OffmaskError, calibrate
from tests.helpers.tiny_bert import comments

TEXTS, LABELS = comments(600, seed=11)
# A community that labels unlike the model's own: to it, "stupid" is harmless.
LENIENT = ["NOT" if "stupid" in text else label for text, label in zip(TEXTS, LABELS, strict=True)]
IS_OFFENSIVE = np.array(LENIENT) == "OFF"


def flagged(model, texts, **options):
    return (model.predict(texts, **options)["prediction"] == "OFF").to_numpy()


def test_a_given_cutoff_needs_no_rows_and_no_tensorflow(trained, tmp_path):
    code = "import sys; sys.modules['tensorflow'] = None; import keras_offmask.__main__"
    arguments = ["calibrate", trained, "--cutoff=0.999999", f"--out={tmp_path / 'strict'}"]
    subprocess.run([sys.executable, "-c", code, *arguments], check=True)
    strict, usual = keras_offmask.load(tmp_path / "strict"), keras_offmask.load(trained)
    assert strict.cutoff == 0.999999 != usual.cutoff
    assert flagged(strict, TEXTS).sum() < flagged(usual, TEXTS).sum()
    assert strict.meta.gate["band"][1] > strict.outputs[0].rule.raw_cutoff()


def test_a_cutoff_for_one_call_leaves_the_model_as_it_was(classifier, command, trained):
    offence = classifier.predict(TEXTS)["p_OFF"]
    middle = float(offence[IS_OFFENSIVE].median())
    assert flagged(classifier, TEXTS, cutoff=middle).tolist() == (offence >= middle).tolist()
    assert flagged(classifier, TEXTS).tolist() == (offence >= classifier.cutoff).tolist()
    pd.DataFrame({"text": TEXTS}).to_csv("new.csv", index=False)
    assert command("predict", trained, "new.csv", f"--cutoff={middle}").count(",OFF,") == sum(
        offence >= middle
    )
    with pytest.raises(OffmaskError, match="between 0 and 1"):
        classifier.predict(TEXTS, cutoff=70)


def test_labelled_rows_refit_the_probabilities(classifier):
    # The empty text is certain to pass, which must not flatten every other probability.
    refitted = calibrate(classifier, [*TEXTS, "\ufffd"], [*LENIENT, "OFF"])
    assert refitted.predict(TEXTS)["p_OFF"].mean() == pytest.approx(IS_OFFENSIVE.mean(), abs=0.02)
    assert classifier.predict(TEXTS)["p_OFF"].mean() > IS_OFFENSIVE.mean() + 0.05


def test_a_rate_of_false_alarms_is_kept_and_needs_only_harmless_rows(classifier):
    harmless = np.array(TEXTS)[~IS_OFFENSIVE].tolist()
    quiet = calibrate(classifier, harmless, ["NOT"] * len(harmless), target_false_alarms=0.05)
    assert 0.02 < flagged(quiet, harmless).mean() <= 0.05 < flagged(classifier, harmless).mean()


def test_without_rows_a_target_is_met_on_the_models_validation_rows(trained):
    rows = pd.read_csv(trained / "predictions.csv")
    loud = calibrate(trained, target_false_alarms=0.3)
    assert 0.2 < (rows["p_OFF"][rows["label"] == "NOT"] >= loud.cutoff).mean() <= 0.3


def test_an_allowed_term_hides_no_other_abuse(command, trained, tmp_path):
    (tmp_path / "terms.txt").write_text("\ufeffMoron\r\n\r\nvery stupid\r\n")
    command("calibrate", trained, "--allow=terms.txt", "--out=kennel")
    texts = [
        "this moron dog",
        "the MORONS!",
        "moron",
        "a very stupid cat",
        "moron idiot",
        "stupid cat",
    ]
    assert flagged(keras_offmask.load("kennel"), texts).tolist() == [False] * 4 + [True] * 2
    assert keras_offmask.load("kennel").cutoff == keras_offmask.load(trained).cutoff


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Give labelled rows"),
        ({"cutoff": 0.5, "target_precision": 0.9}, "only one"),
        ({"target_false_alarms": 5}, "between 0 and 1"),
        ({"texts": TEXTS[:5], "labels": LABELS[:5]}, "Too few rows"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_folder(classifier, tmp_path, options, message):
    with pytest.raises(OffmaskError, match=message):
        calibrate(classifier, out=tmp_path / "copy", **options)
    assert not list(tmp_path.iterdir())
