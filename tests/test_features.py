import numpy as np
import pytest
from conftest import ARCHITECTURE

from keras_offmask.batching import Row, as_inputs
from keras_offmask.config import Config
from keras_offmask.models.encoder import Encoder
from keras_offmask.pretrained import find_encoder
from keras_offmask.runtime.engine import Engine
from keras_offmask.training import features
from keras_offmask.training.encoders import SharedBert


@pytest.mark.parametrize("limit", [100, 1 << 20], ids=["on disk", "in memory"])
def test_each_distinct_row_is_encoded_once_and_read_back(tiny_bert, tmp_path, monkeypatch, limit):
    encoder = Encoder(ARCHITECTURE, "last_four")
    encoder.load_pretrained(tiny_bert)
    encoder.freeze(4)
    encoded, run = [], Engine.batches
    monkeypatch.setattr(features, "MEMORY_LIMIT", limit)
    monkeypatch.setattr(
        Engine, "batches", lambda self, rows: encoded.extend(rows) or run(self, rows)
    )
    cache = features.FeatureCache(encoder.frozen_part(), "float32", 0, tmp_path)

    ids = np.array([2, 9, 5, 3], np.int32)
    plain, masked = Row(ids, np.ones(4, np.float32)), Row(ids, np.array([0, 0, 1, 0], np.float32))
    short = Row(ids[:2], plain.mask[:2])
    cache.add([plain, short, plain])
    cache.padded([short])
    cache.add([masked, plain])

    assert len(encoded) == 3
    assert cache._file._rolled == (limit == 100)
    expected = encoder.frozen_part()(as_inputs([masked, short, plain], 0)).numpy()
    expected[1, 2:] = 0
    np.testing.assert_allclose(cache.padded([masked, short, plain]), expected, atol=1e-4)
    cache.close()


def test_a_new_fit_resets_the_tuned_layers_and_leaves_the_memory_that_the_cache_reads(
    tiny_bert, tmp_path, monkeypatch
):
    config = Config(fine_tune=True, tuned_layers=1, full_precision=True)
    shared = SharedBert(find_encoder(str(tiny_bert), "english"), config, tmp_path)
    tuned = shared.fresh(None)[1].trainable_weights[0]
    pretrained = tuned.numpy()
    tuned.assign(pretrained + 1)
    monkeypatch.delattr(Encoder, "load_pretrained")
    shared.fresh(None)
    np.testing.assert_array_equal(tuned.numpy(), pretrained)
    shared.cache.close()
