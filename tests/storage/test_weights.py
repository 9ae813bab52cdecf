import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.storage.weights import packed, rounded, unpacked


@given(st.integers(0, 1000), st.sampled_from([0, 1e-7, 0.05, 30]))
def test_weights_come_back_exactly_and_rounded_ones_pack_small(seed, spread):
    values = np.random.default_rng(seed).normal(0, spread, (64, 128)).astype(np.float32)
    for name, bytes_a_value in ("word_embeddings/weight", 1), ("dense/kernel", 2):
        near = rounded(name, values)
        assert np.abs(near - values).max() <= spread / 40 + 1e-4
        for weight in values, near:
            assert np.array_equal(unpacked(packed({name: weight}))[name], weight)
        assert len(packed({name: near})) < values.size * (bytes_a_value + 0.1)
