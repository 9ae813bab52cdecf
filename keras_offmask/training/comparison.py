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
from keras_offmask.training.rows import at_most
from keras_offmask.training.splits import Split

# A sample of a larger corpus, as the n-grams of a text take some 5 kB.
MOST_NGRAM_ROWS = 100_000


def baseline_metrics(splits: Sequence[Split], corpus: Corpus, with_lexicon: bool) -> dict[str, Any]:
    """At the corpus's first level."""
    scored = pd.concat(map(_scored, splits))
    predictions = {
        "character_ngrams": np.concatenate([_character_ngrams(split) for split in splits])
    }
    if with_lexicon and len(corpus.labels) == 2 and len(corpus.offensive) == 1:
        try:
            entries = [clean(entry, "persian") for entry in read_swear_words()]
            predictions["lexicon"] = baselines.lexicon(entries, scored["cleaned"]).astype(int)
        except Unavailable:
            log.warning("No lexicon baseline: its word list could not be downloaded.")
    truth = scored["truth"].to_numpy(int)
    return {name: summarise(truth, found, corpus.labels) for name, found in predictions.items()}


def _scored(split: Split) -> pd.DataFrame:
    return split.scored[split.scored["truth"] >= 0]


def _character_ngrams(split: Split) -> np.ndarray:
    # It needs no early stopping, so it may learn from validation rows that it is not scored on.
    train = at_most(pd.concat(split.parts[:-1]), MOST_NGRAM_ROWS, seed=0)
    truth = train["truth"].to_numpy(int)
    return baselines.character_ngrams(train["cleaned"], truth, _scored(split)["cleaned"])
