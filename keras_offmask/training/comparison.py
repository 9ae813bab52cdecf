"""The baselines' scores on the rows that the neural model is scored on."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.cleaning import clean
from keras_offmask.config import Config
from keras_offmask.corpora import Corpus, Unavailable, read_swear_words
from keras_offmask.evaluation.metrics import summarise
from keras_offmask.models import baselines
from keras_offmask.outputs import Outputs
from keras_offmask.progress import log
from keras_offmask.training.rows import at_most
from keras_offmask.training.splits import Split

# A sample of a larger corpus, as the n-grams of a text take some 5 kB.
MOST_NGRAM_ROWS = 100_000


def baseline_metrics(
    splits: Sequence[Split], corpus: Corpus, config: Config, with_lexicon: bool
) -> dict[str, Any]:
    """At the corpus's first level."""
    scored = pd.concat(map(_scored, splits))
    predictions = {
        "character_ngrams": np.concatenate(
            [_character_ngrams(split, corpus, config) for split in splits]
        )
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


def _character_ngrams(split: Split, corpus: Corpus, config: Config) -> np.ndarray:
    """Where the model gets a cut-off from validation rows, so does this baseline."""
    # Otherwise it needs no validation rows, so it may learn from those that it is not scored on.
    train = split.train if config.calibrate else pd.concat(split.parts[:-1])
    train = at_most(train, MOST_NGRAM_ROWS, seed=0)
    texts = [*split.validation["cleaned"], *_scored(split)["cleaned"]]
    logits = baselines.character_ngrams(train["cleaned"], train["truth"].to_numpy(int), texts)
    validation, scored = np.split(logits, [len(split.validation)])
    if not config.calibrate:
        return scored.argmax(axis=1)
    rules = Outputs.uncalibrated(corpus.levels[:1], corpus.offensive)
    tuning = validation, split.validation[["truth"]].to_numpy(), config.target_precision
    classes = (
        rules.fair_classes(*tuning) if split.test is None else rules.fitted(*tuning).classes(scored)
    )
    return classes[:, 0]
