"""A loaded model keeps its answers: through damage, copies, further training and forks."""

import multiprocessing
import os
import pickle
import shutil
import stat
from pathlib import Path

import numpy as np
import pytest

import keras_offmask
from keras_offmask import OffmaskError
from keras_offmask.models.backend import tf
from tests.helpers.tiny_bert import comments

TEXTS = comments(40, seed=7)[0]


@pytest.fixture
def copy(trained, tmp_path):
    return shutil.copytree(trained / "model", tmp_path / "model")


def files_of(folder):
    return [path for path in folder.rglob("*") if path.is_file() and path.name != "meta.json"]


def test_one_changed_byte_in_any_file_is_named(copy):
    for path in files_of(copy):
        content = bytearray(original := path.read_bytes())
        content[len(content) // 2] ^= 1
        path.write_bytes(content)
        with pytest.raises(OffmaskError, match=f"contents of .*{path.name}"):
            keras_offmask.load(copy)
        path.write_bytes(original)


def test_a_hole_is_noticed_in_a_model_from_before_checksums(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "stored" / "format-1.zip", tmp_path)
    with (tmp_path / "model/runtime/float.bin").open("r+b") as file:
        file.write(bytes(100_000))
    with pytest.raises(OffmaskError, match=r"float\.bin"):
        keras_offmask.load(tmp_path)


def test_files_copied_over_a_loaded_model_change_no_answer(copy, classifier, tmp_path):
    model = keras_offmask.load(copy)
    for path in files_of(copy):
        with path.open("r+b") as file:
            file.write(bytes(path.stat().st_size))
    assert model.predict(TEXTS).equals(classifier.predict(TEXTS))
    with pytest.raises(OffmaskError, match="changed since"):
        model.save(tmp_path / "saved")


def test_whoever_may_read_one_file_may_read_them_all(trained):
    assert len({stat.S_IMODE(path.stat().st_mode) for path in files_of(trained / "model")}) == 1


def test_the_folder_states_the_terms_of_what_the_model_learned_from(trained):
    assert "Trained on data: Its terms are not known" in (trained / "model/TERMS.txt").read_text()


def test_further_training_reaches_predict_save_and_export(trained, tmp_path):
    model = keras_offmask.load(trained)
    before, inputs = model.predict(TEXTS)["p_OFF"], model.preprocessor(TEXTS)
    model.keras_model.compile("adam", "sparse_categorical_crossentropy")
    model.keras_model.fit(inputs, (before < 0.5).to_numpy(int), epochs=8, verbose=0)
    tuned = model.keras_model(inputs).numpy()[:, 1]
    assert np.abs(tuned - before).max() > 0.1

    model.save(tmp_path / "saved")
    model.export(tmp_path / "exported")
    exported = tf.saved_model.load(str(tmp_path / "exported")).signatures["offence"](**inputs)
    saved = keras_offmask.load(tmp_path / "saved").predict(TEXTS)
    for found in model.predict(TEXTS)["p_OFF"], saved["p_OFF"], exported["p_offensive"]:
        np.testing.assert_allclose(found, tuned, atol=1e-3)

    model.keras_model.set_weights([x * np.nan for x in model.keras_model.get_weights()])
    with pytest.raises(OffmaskError, match="not a number"):
        model.predict(TEXTS)


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_may_be_sent_a_model_that_has_predicted(classifier, method):
    jobs = [TEXTS, TEXTS[:1]]
    expected = [classifier.predict(texts)["p_OFF"].tolist() for texts in jobs]
    with multiprocessing.get_context(method).Pool(2) as pool:
        found = pool.map_async(classifier.predict, jobs).get(120)
    assert [table["p_OFF"].tolist() for table in found] == [pytest.approx(x) for x in expected]


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_uses_its_parents_model_as_under_gunicorn(classifier):
    def predict():
        is_same = all(classifier.predict(texts).equals(table) for texts, table in expected)
        os._exit(0 if is_same else 1)

    expected = [(texts, classifier.predict(texts)) for texts in (TEXTS, TEXTS[:1])]
    child = multiprocessing.get_context("fork").Process(target=predict, daemon=True)
    child.start()
    child.join(120)
    assert child.exitcode == 0


def test_a_pickle_refuses_a_folder_that_holds_another_model_by_now(copy, joint):
    sent = pickle.dumps(keras_offmask.load(copy))
    shutil.rmtree(copy)
    shutil.copytree(joint / "model", copy)
    with pytest.raises(OffmaskError, match="changed since"):
        pickle.loads(sent)


def test_no_graph_holds_a_weight_that_the_folder_has_anyway(joint):
    sizes = {path.name: path.stat().st_size for path in files_of(joint / "model")}
    assert sizes["float.bin"] < sizes["weights.safetensors"] / 10
