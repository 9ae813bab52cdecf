"""Word vectors, and the BiLSTM that reads them."""

import gzip
import json
import zipfile

import numpy as np
import pytest

import keras_offmask
from keras_offmask import Config, OffmaskError
from keras_offmask.corpora.own_labels import labelled_corpus
from keras_offmask.models import word_vectors
from keras_offmask.models.backend import tf
from keras_offmask.models.word_vectors import read_vectors
from keras_offmask.training.data import examples
from keras_offmask.training.fitting.learner import OneDevice
from keras_offmask.training.fitting.trainer import Trainer
from keras_offmask.training.plan import make_plan
from tests.helpers.tiny_bert import FILLER, INSULTS, comments

SMALL = "4 2\nThe 1 2 \nthe 3 4 \nrare 5 6 \nunused 7 8 \n"


@pytest.fixture(autouse=True)
def no_published_vectors(tmp_path, monkeypatch):
    monkeypatch.setenv("OFFMASK_DATA", str(tmp_path))


@pytest.mark.parametrize("name", ["a.vec", "a.vec.gz", "a.vec.zip", "windows.vec"])
def test_common_words_and_the_training_texts_rare_ones_are_read(tmp_path, monkeypatch, name):
    monkeypatch.setattr(word_vectors, "COMMON_WORDS", 2)
    (tmp_path / "a.vec").write_text(SMALL)
    (tmp_path / "windows.vec").write_text(SMALL + "\n", encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "a.vec.gz").write_bytes(gzip.compress(SMALL.encode()))
    with zipfile.ZipFile(tmp_path / "a.vec.zip", "w") as archive:
        archive.writestr("a.vec", SMALL)
    words, table = read_vectors(tmp_path / name, {"rare"})
    assert (words, table.tolist()) == (["the", "rare"], [[1, 2], [5, 6]])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.bin", b"\xba\x16O/\x0c\x00", "first line"),
        ("a.vec", b"3 2\nthe 1 2\n", "ends 2 words early"),
        ("a.vec", b"2 2\nthe 1 2\nof 1\n", "word 2 does not have 2 numbers"),
        ("a.vec", b"1 2\nder 1 2\n", "none of the training texts' words"),
        ("a.vec.zip", b"not an archive", "Cannot read"),
        ("a.vec.gz", gzip.compress(SMALL.encode())[:-12], "Cannot read"),
    ],
)
def test_a_file_that_is_not_whole_vectors_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(OffmaskError, match=message):
        read_vectors(tmp_path / name, {"the"})


def test_the_bilstm_learns_from_a_vec_file_then_reloads_and_exports_without_it(tmp_path):
    rng = np.random.default_rng(0)
    words = {word: rng.normal(word not in FILLER, 0.3, 8) for word in [*FILLER, *INSULTS, "dolt"]}
    lines = [f"{word} {' '.join(map(str, vector))}" for word, vector in words.items()]
    (tmp_path / "w.vec").write_text("\n".join([f"{len(words)} 8", *lines]), encoding="utf-8")
    settings = {"head": "fasttext_bilstm", "vectors": str(tmp_path / "w.vec"), "epochs": 4}
    keras_offmask.train(*comments(600), language="english", out=tmp_path / "run", **settings)
    (tmp_path / "w.vec").unlink()

    classifier = keras_offmask.load(tmp_path / "run")
    texts = ["You are a very DOLT cat!", "this is very good food, you nice [SEP] dog"]
    predicted = classifier.predict(texts)
    assert predicted["prediction"].tolist() == ["OFF", "NOT"]
    assert (classifier.meta.encoder, classifier.meta.notices) == ("w.vec", [])
    classifier.export(tmp_path / "exported")
    serve = tf.saved_model.load(tmp_path / "exported").signatures["offence"]
    padded = serve(**keras_offmask.Preprocessor.load(tmp_path / "exported")(texts))
    np.testing.assert_allclose(padded["p_offensive"], predicted["p_OFF"], atol=1e-4)


def test_stand_in_vectors_are_named_and_a_large_corpus_trains_in_pools(tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "POOL_ROWS", 150)
    config = Config(head="fasttext_bilstm", epochs=4, batch_size=16)
    keras_offmask.run_experiment(config, labelled_corpus(*comments(600)), out=tmp_path / "run")
    metrics = json.loads((tmp_path / "run" / "metrics.json").read_text())
    assert metrics["encoder"] == "stand-in vectors"
    assert "stand in for fastText" in metrics["notices"][0]
    assert min(metrics["macro_f1"], metrics["validation"]["macro_f1"]) > 0.9


@pytest.mark.parametrize(("subtask", "units"), [("b", 1), ("c", 3)])
def test_the_bilstm_is_the_papers_and_sees_only_training_words(tmp_path, subtask, units):
    corpus = keras_offmask.read_corpus("sample", "english", subtask=subtask)
    plan = make_plan(corpus, Config(head="fasttext_bilstm", subtask=subtask), needs_test=True)
    fit = Trainer(plan, tmp_path, OneDevice()).untrained(plan.final, plan.config)
    shapes = [tuple(weight.shape) for weight in fit.network.model.trainable_weights]
    lstm = [(300, 400), (100, 400), (400,)]
    assert shapes == [*lstm, *lstm, (200, 100), (100,), (100, units), (units,)]
    assert plan.config.learning_rate == 1e-3

    train, test = (
        {term for tokens in fit.preprocessor.tokenizer(rows["cleaned"]) for term in tokens.terms}
        for rows in (plan.final.train, plan.final.test)
    )
    assert test - train == {"[UNK]"}
