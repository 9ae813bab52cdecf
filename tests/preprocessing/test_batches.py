import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.preprocessing.batches import (
    Row,
    as_inputs,
    scoring_batches,
    training_batches,
    uniform_batches,
)


def rows_of(lengths):
    return [Row(np.full(n, 7, np.int32), np.full(n, 1.5, np.float32)) for n in lengths]


def test_a_batch_is_padded_to_its_longest_row_with_the_encoders_own_id():
    inputs = as_inputs(rows_of([2, 3]), pad_id=1)
    assert inputs["input_ids"].tolist() == [[7, 7, 1], [7, 7, 7]]
    assert inputs["attention_mask"].tolist() == [[1.5, 1.5, 0], [1.5, 1.5, 1.5]]
    assert (inputs["input_ids"].dtype, inputs["attention_mask"].dtype) == (np.int32, np.float32)


@given(st.lists(st.integers(2, 64), min_size=1, max_size=200))
def test_every_row_is_in_one_batch_of_bounded_size(lengths):
    rows, lengths = rows_of(lengths), np.array(lengths)
    scoring = list(scoring_batches(rows, 128))
    training = training_batches(rows, 16, np.random.default_rng(0))
    uniform = list(uniform_batches(rows, 128, 8))
    for batches in scoring, uniform, training:
        assert sorted(np.concatenate(batches)) == list(range(len(rows)))
    assert all(len(batch) * lengths[batch].max() <= 128 for batch in scoring + uniform)
    assert all(min(8, len(rows)) <= len(batch) <= 16 for batch in training)


@given(st.lists(st.integers(2, 64), min_size=1, max_size=50), st.sampled_from([1, 4, 8]))
def test_a_row_of_a_uniform_batch_is_padded_as_it_would_be_alone(lengths, step):
    rows = rows_of(lengths)
    for batch in uniform_batches(rows, 128, step):
        together = as_inputs([rows[i] for i in batch], 0, step)["input_ids"]
        for ids, i in zip(together, batch, strict=True):
            assert ids.tolist() == as_inputs([rows[i]], 0, step)["input_ids"][0].tolist()
            assert len(ids) % step == 0 and len(ids) - lengths[i] < step


def test_training_batches_waste_little_on_padding():
    lengths = np.random.default_rng(0).integers(5, 64, 5000)
    batches = training_batches(rows_of(lengths), 64, np.random.default_rng(0))
    assert sum(len(batch) * lengths[batch].max() for batch in batches) < 1.05 * lengths.sum()
