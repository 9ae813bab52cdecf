"""The baselines' scores on the rows that the neural model is scored on."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.cleaning import clean
from keras_offmask.corpora import Corpus, Unavailable, read_swear_words
from keras_offmask.evaluation.metrics import summarise
from keras_offmask.models import baselines
from keras_offmask.progress import log
from keras_offmask.training.splits import Split


def baseline_metrics(splits: Sequence[Split], corpus: Corpus, with_lexicon: bool) -> dict[str, Any]:
    scored = pd.concat(split.scored for split in splits)
    predictions = {
        "character_ngrams": np.concatenate([_character_ngrams(split) for split in splits])
    }
    if with_lexicon and len(corpus.labels) == 2:
        try:
            entries = [clean(entry, "persian") for entry in read_swear_words()]
            predictions["lexicon"] = baselines.lexicon(entries, scored["cleaned"]).astype(int)
        except Unavailable:
            log.warning("No lexicon baseline: its word list could not be downloaded.")
    truth = scored["truth"].to_numpy()
    return {name: summarise(truth, found, corpus.labels) for name, found in predictions.items()}


def _character_ngrams(split: Split) -> np.ndarray:
    # It needs no early stopping, so it may learn from validation rows that it is not scored on.
    train = split.train if split.test is None else pd.concat([split.train, split.validation])
    return baselines.character_ngrams(train["cleaned"], train["truth"], split.scored["cleaned"])
