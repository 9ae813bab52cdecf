import numpy as np
import pytest

from keras_offmask.config import Config
from keras_offmask.corpora.own_labels import labelled_corpus
from keras_offmask.models.bert import BertEncoder
from keras_offmask.preprocessing.batches import Row, as_inputs
from keras_offmask.runtime.engine import Engine
from keras_offmask.training.fitting import feature_cache
from keras_offmask.training.fitting.learner import OneDevice
from keras_offmask.training.fitting.trainer import Trainer
from keras_offmask.training.plan import make_plan
from tests.helpers.tiny_bert import ARCHITECTURE, comments


@pytest.mark.parametrize("limit", [100, 1 << 20], ids=["on disk", "in memory"])
def test_each_distinct_row_is_encoded_once_and_read_back(tiny_bert, tmp_path, monkeypatch, limit):
    encoder = BertEncoder(ARCHITECTURE, "last_four")
    encoder.load_pretrained(tiny_bert)
    encoder.tune_only(0)
    encoded, run = [], Engine.batches
    monkeypatch.setattr(feature_cache, "MEMORY_LIMIT", limit)
    monkeypatch.setattr(
        Engine, "batches", lambda self, rows: encoded.extend(rows) or run(self, rows)
    )
    cache = feature_cache.FeatureCache(encoder.frozen_part(), "float32", 0, tmp_path)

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
    config = Config(encoder=str(tiny_bert), tuned_layers=1, full_precision=True)
    plan = make_plan(labelled_corpus(*comments(60)), config, needs_test=False)
    trainer = Trainer(plan, tmp_path, OneDevice())
    tuned = trainer.untrained(plan.final, plan.config).network.encoder.trainable_weights[0]
    pretrained = tuned.numpy()
    tuned.assign(pretrained + 1)
    monkeypatch.delattr(BertEncoder, "load_pretrained")
    trainer.untrained(plan.final, plan.config)
    np.testing.assert_array_equal(tuned.numpy(), pretrained)
    trainer.close()
