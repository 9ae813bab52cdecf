import json
import pickle
import shutil

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import keras_offmask
from keras_offmask import Config, OffmaskError, OffmaskEstimator, Preprocessor, TokenScores
from keras_offmask.cli.main import dispatch
from keras_offmask.storage.model_folder import open_model
from keras_offmask.training.settings import checked
from tests.helpers.tiny_bert import comments

IDEAS = """
import numpy as np

def top_two(scores, config):
    known = np.nan_to_num(scores)
    return known >= np.sort(known)[-2]

def highest(sequence, present):
    from keras_offmask.models.layers import max_over_tokens
    return max_over_tokens(sequence, present)
"""


def top_two(scores, config):
    known = np.nan_to_num(scores)
    return known >= np.sort(known)[-2]


@pytest.fixture(scope="module")
def folder(tiny_bert, tmp_path_factory):
    """Holds two runs on the same rows: `own`, with the user's mask and head, and `untrained`."""
    folder = tmp_path_factory.mktemp("ideas")
    (folder / "ideas.py").write_text(IDEAS)
    pd.DataFrame(dict(zip(["text", "label"], comments(500), strict=True))).to_csv(folder / "a.csv")
    flags = [
        f"--data={folder}/a.csv",
        f"--encoder={tiny_bert}",
        "--full_precision",
        "--batch_size=16",
    ]
    own = [f"{folder}/ideas.py:highest", f"{folder}/ideas.py:top_two", "--learning_rate=3e-3"]
    dispatch(["english", *own, *flags, "--epochs=3", f"--out={folder}/own"])
    idle = ["--epochs=1", "--learning_rate=1e-9", "--measure_only"]
    dispatch(["english", "nuli", "plain", *flags, *idle, f"--out={folder}/untrained"])
    return folder


def test_a_model_asks_for_its_own_mask_and_then_uses_it(folder, command):
    with pytest.raises(OffmaskError, match=r"made with the mask top_two.*--mask=FILE\.py:top_two"):
        keras_offmask.load(folder / "own")
    with pytest.raises(OffmaskError, match="mask is own:top_two, not own:<lambda>"):
        keras_offmask.load(folder / "own", mask=lambda scores, config: scores)

    model = keras_offmask.load(folder / "own", mask=top_two)
    assert model.preprocessor(["this film you idiot cat"])["attention_mask"].sum() == 2
    sent = pickle.loads(pickle.dumps(model))
    assert sent.predict(["you are a idiot", "a nice day"])["prediction"].tolist() == ["OFF", "NOT"]
    flag = f"--mask={folder}/ideas.py:top_two"
    assert command("explain", folder / "own", "you idiot", flag).startswith("OFF")
    with pytest.raises(OffmaskError, match="made with the head highest"):
        command("export", folder / "own", "exported", flag)


def test_a_folder_never_makes_us_run_code(folder, command, tmp_path):
    (tmp_path / "planted.py").write_text("open('ran', 'w')\nmask = print")
    model = shutil.copytree(folder / "own/model", tmp_path / "model")
    config = json.loads((model / "config.json").read_text()) | {"mask": "planted.py:mask"}
    (model / "config.json").write_text(json.dumps(config))
    open_model(folder / "own")[1].save(model)
    for arguments in (
        ["explain", model, "hello"],
        ["train", folder / "a.csv", f"--start_from={model}"],
    ):
        with pytest.raises(OffmaskError, match="mask"):
            command(*arguments)
    assert not (tmp_path / "ran").exists()


def test_a_mask_that_passes_missing_scores_on_is_told_so(tokenizer):
    config = checked(Config(mask=lambda scores, config: 1 + scores))
    with pytest.raises(OffmaskError, match="nan_to_num"):
        Preprocessor(config, tokenizer, TokenScores({}))(["a day"])


def test_compare_gives_the_paired_difference(folder, command, trained):
    runs = folder / "untrained", folder / "own"
    before, after = (json.loads((run / "metrics.json").read_text())["macro_f1"] for run in runs)
    found = keras_offmask.compare(*runs)
    assert found["change"] == pytest.approx(after - before)
    assert 0 < found["interval"][0] < found["change"]
    assert "the second beats the first" in command("compare", *runs)
    assert "does not clearly differ" in command("compare", runs[0], runs[0])
    with pytest.raises(OffmaskError, match="not scored on the same rows"):
        command("compare", runs[0], trained)


def test_the_estimator_works_in_a_pipeline_and_over_folds(tiny_bert):
    texts, labels = comments(300)
    settings = {"encoder": str(tiny_bert), "epochs": 1, "tuned_layers": 1, "full_precision": True}
    estimator = clone(OffmaskEstimator("english", settings=settings | {"harmless_prose": False}))
    pipeline = make_pipeline(FunctionTransformer(np.char.lower), estimator)
    is_offensive = np.array(labels) == "OFF"
    scoring = lambda fitted, X, y: min(  # noqa: E731
        fitted.score(X, y), np.mean((fitted.predict_proba(X)[:, 1] > 0.5) == y)
    )
    scores = cross_val_score(
        pipeline, np.array(texts), is_offensive, cv=2, scoring=scoring, error_score="raise"
    )
    assert scores.min() > 0.9
