from dataclasses import replace

import pandas as pd
import pytest

from keras_offmask import Config, OffmaskError
from keras_offmask.corpora.own_labels import labelled_corpus
from keras_offmask.training.data.rows import split_into_folds, usable_rows, with_validation
from tests.helpers.tiny_bert import comments


def test_rows_left_out_are_counted_by_reason():
    texts, labels = comments(40)
    texts += ["twin", "tw\u200bin", "split", "split", "most", "most", "most", "\u200b", "", "exam"]
    labels += ["NOT", "NOT", "NOT", "OFF", "NOT", "OFF", "OFF", "NOT", "NOT", "NOT"]
    test = pd.DataFrame({"id": ["t"], "text": [" exam"], "label": ["NOT"]})
    rows, _, left_out = usable_rows(replace(labelled_corpus(texts, labels), test=test), Config())
    assert rows[["cleaned", "truth"]][40:].to_numpy().tolist() == [["twin", 0], ["most", 1]]
    assert left_out == {
        "no text": 1,
        "empty after cleaning": 1,
        "also in the test set": 1,
        "same text with another label": 3,
        "duplicate after cleaning": 2,
    }


def test_folds_are_stratified_and_share_no_text():
    texts, labels = comments(200)
    config = Config(folds=5)
    rows, _, _ = usable_rows(labelled_corpus(texts * 2, labels * 2), config)
    splits = split_into_folds(rows, config)
    assert sorted(pd.concat(split.test for split in splits).index) == sorted(rows.index)
    for split in splits:
        assert pd.concat([split.train, split.validation, split.test])["cleaned"].is_unique
        assert split.test["truth"].sum() == 16


def test_a_rare_class_reaches_both_training_and_validation():
    rows, _, _ = usable_rows(labelled_corpus(*comments(500, 0.02)), Config())
    split = with_validation(rows, None, Config())
    assert (split.train["truth"].sum(), split.validation["truth"].sum()) == (8, 2)


def test_five_rows_are_refused_with_the_counts():
    with pytest.raises(OffmaskError, match="3 of 'NOT', 2 of 'OFF'"):
        usable_rows(labelled_corpus(*comments(5)), Config())
