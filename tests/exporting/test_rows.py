"""The graph must give the encoder the very rows that `predict` does."""

from dataclasses import replace

import numpy as np
import pytest

from keras_offmask import Preprocessor, TokenScores
from keras_offmask.config import ModelSettings
from keras_offmask.exporting.agreement import bundled_texts
from keras_offmask.exporting.masks import MASKS, as_inputs
from keras_offmask.exporting.reading import read
from keras_offmask.exporting.windows import windows
from keras_offmask.models.backend import tf
from keras_offmask.preprocessing import masks
from keras_offmask.preprocessing.tokenizer import Tokenizer
from keras_offmask.storage.model_folder import folder_of
from tests.helpers.tiny_bert import FILLER, comments

ODD = [
    "",
    "\ue000",
    "f**k sh*t id**t idoit Idoit",
    "<s> [SEP] 你好 한국어",
    "z" * 120,
    "هه.... ‼ ΣΑΣ",
]


def assert_same_rows(preprocessor, folder, texts):
    found = read(tf.constant(texts), preprocessor, folder)
    starts, ends, owners = windows(found, preprocessor.config)
    ids, mask = (x.numpy() for x in as_inputs(found, starts, ends, preprocessor))
    for place, tokens in enumerate(preprocessor.read(texts)):
        own = [
            (ids[row, :size].tolist(), mask[row, :size].tolist())
            for row in np.flatnonzero(owners == place)
            for size in [int(ends[row] - starts[row]) + 2]
        ]
        wanted = [(row.ids.tolist(), row.mask.tolist()) for row in preprocessor.windows(tokens)]
        assert sorted(own) == sorted(wanted), texts[place]


@pytest.mark.parametrize("language", ["english", "persian"])
def test_the_ready_models_rows(language):
    folder, texts = folder_of(f"ready-{language}"), bundled_texts(language)[::4]
    assert_same_rows(Preprocessor.load(folder), folder, [*ODD, *texts, " ".join(texts)])


@pytest.mark.parametrize(
    "changes",
    [
        {"mask": "eq6"},
        {"mask": "eq5", "score_unit": "word", "windows": False},
        {"mask": "soft", "passages": True, "undisguise": True},
        {"mask": "plain", "encoder": "whole words"},
    ],
    ids=lambda changes: changes["mask"],
)
def test_every_mask_and_way_of_reading(changes, tokenizer, tmp_path):
    config = replace(ModelSettings("other", max_tokens=12), **changes)
    tokenizer = Tokenizer(list(dict.fromkeys(FILLER))) if config.encoder else tokenizer
    texts, labels = comments(40, longest=40)
    terms = [x.terms for x in tokenizer([*texts, "cats dogs"], config.score_unit)]
    scores = TokenScores.fit(terms, [x == "OFF" for x in [*labels, "OFF"]])
    preprocessor = Preprocessor(config, tokenizer, scores)
    preprocessor.save(tmp_path)
    assert_same_rows(preprocessor, tmp_path, [*ODD, *texts, "Cats, dogs!"])


def test_every_mask_has_a_graph():
    assert set(MASKS) == set(masks.MASKS)
