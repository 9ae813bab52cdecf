import numpy as np

from keras_offmask import Config
from keras_offmask.corpora.own_labels import labelled_corpus
from keras_offmask.training.data import examples
from keras_offmask.training.data.rows import usable_rows, with_validation
from keras_offmask.training.data.score_fitting import fit_masks
from tests.helpers.tiny_bert import comments


def test_pools_hold_each_row_once_with_its_own_mask_and_class(tokenizer, monkeypatch):
    config = Config(mask="eq5")
    split = with_validation(usable_rows(labelled_corpus(*comments(300)), config)[0], None, config)

    def an_epoch():
        _, training = fit_masks(split, [], tokenizer, config)
        pools = list(training.pools(np.random.default_rng(0)))
        assert training.count_batches(16) == sum(-(-len(rows) // 16) for rows, _ in pools)
        pairs = [
            pair for rows, at in pools for pair in zip(rows, training.truth[at, 0], strict=True)
        ]
        return len(pools), sorted((row.key(), true) for row, true in pairs)

    _, whole = an_epoch()
    monkeypatch.setattr(examples, "POOL_ROWS", 40)
    assert an_epoch() == (7, whole)
