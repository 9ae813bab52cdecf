from dataclasses import replace

import keras_offmask
from keras_offmask.languages import LANGUAGES
from keras_offmask.languages.other import OTHER, clean_neutral
from tests.helpers.tiny_bert import comments


def test_a_language_is_one_record_and_one_row(monkeypatch, tiny_bert):
    def clean_turkish(text, undisguise):
        return clean_neutral(text.replace("İ", "i").replace("I", "ı"), undisguise)

    monkeypatch.setitem(LANGUAGES, "turkish", replace(OTHER, clean=clean_turkish, code="tr"))
    options = {"encoder": str(tiny_bert), "epochs": 1, "tuned_layers": 1, "full_precision": True}
    model = keras_offmask.train(*comments(300), language="turkish", **options)
    assert model.predict(["you İDİOT", "nice cat"])["prediction"].tolist() == ["OFF", "NOT"]
