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


def with_identity_sentences(split: Split, corpus: Corpus, config: Config) -> Split:
    """They join the training rows alone, under the commonest harmless label."""
    harmless = split.train["truth"][~split.train["is_offensive"]]
    texts = identity_sentences(config.language, round(SHARE * len(split.train)), config.seed)
    if not config.identity_sentences or harmless.empty or not texts:
        return split
    labels = {level.label_column: "" for level in corpus.levels}
    labels["label"] = corpus.labels[harmless.mode().iloc[0]]
    added = pd.DataFrame({"text": texts, **labels}, index=-1 - np.arange(len(texts)))
    return replace(split, train=pd.concat([split.train, prepared(added, corpus, config)]))
