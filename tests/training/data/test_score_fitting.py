from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from keras_offmask import Config
from keras_offmask.corpora.own_labels import labelled_corpus
from keras_offmask.training.data.rows import Split
from keras_offmask.training.data.score_fitting import fit_masks, score_rows
from tests.helpers.tiny_bert import VOCABULARY, comments

EMBEDDINGS = np.random.default_rng(0).normal(size=(len(VOCABULARY), 8))


@pytest.fixture
def masks(tokenizer):
    """The mask of every row, by part, after flipping the labels of the rows in `flipped`."""

    def compute(config, flipped=slice(0), further_copies=slice(0)):
        corpus = labelled_corpus(*comments(90))
        (rows,) = score_rows([corpus], config)
        rows = rows.sample(frac=1, random_state=0, ignore_index=True)
        rows.loc[rows.index[flipped], "is_offensive"] ^= True
        rows["truth"] = rows["is_offensive"].astype(int)
        split = Split(rows[:60], rows[60:75], rows[75:])
        preprocessor, training = fit_masks(
            split, [rows[further_copies]], tokenizer, config, EMBEDDINGS
        )
        held_out = preprocessor.read_cleaned(list(pd.concat(split.parts[1:])["cleaned"]))
        unseen = [preprocessor.windows(tokens)[0] for tokens in held_out]
        return [row.mask.tolist() for row in [*training.rows, *unseen]]

    return compute


@pytest.mark.parametrize("mask", ["eq5", "eq6", "soft"])
@pytest.mark.parametrize("unit", ["token", "word", "ngram"])
@pytest.mark.parametrize("flipped", [slice(60, 75), slice(75, 90)], ids=["validation", "test"])
def test_flipping_held_out_labels_changes_no_mask(masks, mask, unit, flipped):
    config = Config(mask=mask, score_unit=unit, threshold=0.48, meaning_weight=1)
    assert masks(config, flipped) == masks(config)
    leaky = replace(config, scores_from="all")
    assert masks(leaky, flipped) != masks(leaky)


def test_a_held_out_text_in_a_further_corpus_is_not_fitted_on(masks):
    config = Config(mask="eq5")
    assert masks(config, further_copies=slice(60, 90)) == masks(config)


@pytest.mark.parametrize("further_copies", [slice(0), slice(0, 5)])
@pytest.mark.parametrize("unit", ["token", "ngram"])
def test_cross_fitting_keeps_a_training_rows_label_out_of_its_own_mask(masks, further_copies, unit):
    config = Config(mask="eq5", score_unit=unit, meaning_weight=1)
    flipped, original = (
        masks(config, slice(0, 1), further_copies),
        masks(config, slice(0), further_copies),
    )
    assert flipped[0] == original[0]
    assert flipped[1:] != original[1:]
    direct = replace(config, cross_fit=False)
    assert masks(direct, slice(0, 1))[0] != masks(direct)[0]


def test_a_training_row_is_what_serving_makes_of_its_text(tokenizer):
    config = Config(mask="soft", score_unit="ngram", undisguise=True, cross_fit=False)
    texts, labels = comments(200)
    texts[:3] = "you idoit cat", "a <b>m0r0n</b> dog", "st**id day"
    (rows,) = score_rows([labelled_corpus(texts, labels)], config)
    preprocessor, training = fit_masks(Split(rows, rows[:0]), [], tokenizer, config)
    served = [preprocessor.windows(tokens)[0] for tokens in preprocessor.read(texts)]
    assert [row.key() for row in training.rows] == [row.key() for row in served]
    assert VOCABULARY.index("idiot") in training.rows[0].ids
