"""Adds harmless sentences that name a group, since corpora name groups mostly in attacks."""

from dataclasses import replace

import numpy as np
import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora import Corpus
from keras_offmask.corpora.identities import identity_sentences
from keras_offmask.training.rows import prepared
from keras_offmask.training.splits import Split

SHARE = 0.04
# A small file gets one for each group, unless they would make up much of it.
FEWEST, MOST_SHARE = 40, 0.2


def with_identity_sentences(split: Split, corpus: Corpus, config: Config) -> Split:
    """They join the training rows alone, and only if it is plain which label they should have."""
    harmless = [label for label in corpus.labels if label not in corpus.offensive]
    if not config.identity_sentences or len(harmless) != 1:
        return split
    count = min(max(SHARE * len(split.train), FEWEST), MOST_SHARE * len(split.train))
    texts = identity_sentences(config.language, round(count), config.seed)
    if not texts:
        return split
    labels = {level.label_column: "" for level in corpus.levels} | {"label": harmless[0]}
    added = pd.DataFrame({"text": texts, **labels}, index=-1 - np.arange(len(texts)))
    return replace(split, train=pd.concat([split.train, prepared(added, corpus, config)]))
