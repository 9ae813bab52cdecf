import multiprocessing
import shutil

import numpy as np
import pytest

import keras_offmask
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.serving.long_texts import LongTextPreprocessor, detect
from tests.helpers.server import as_persian

LONG = "you 1d10t 😀 a very good day " * 1000


def test_a_long_text_is_read_alike_by_another_process_even_after_that_dies(classifier, monkeypatch):
    (expected,) = classifier.preprocessor.read([LONG])

    monkeypatch.setattr(Preprocessor, "read", lambda *_: pytest.fail("It was read here."))
    for _ in range(2):
        (tokens,) = LongTextPreprocessor(classifier).read([LONG])
        assert detect(LONG) == {"english": LONG}
        for field in "id", "score":
            np.testing.assert_array_equal(tokens[field], expected[field])
        (reader,) = (x for x in multiprocessing.active_children() if x.daemon)
        reader.kill()
        reader.join()


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_model_whose_folder_has_changed_still_reads_as_it_did(trained, tmp_path, is_replaced):
    folder = shutil.copytree(trained / "model", tmp_path / "persian")
    model = keras_offmask.load(folder)
    shutil.rmtree(folder)
    if is_replaced:
        as_persian(trained, tmp_path)
    (tokens,) = LongTextPreprocessor(model).read([LONG])
    assert tokens["id"].tolist() == model.preprocessor.read([LONG])[0]["id"].tolist()
