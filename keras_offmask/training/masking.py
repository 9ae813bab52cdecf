"""Fits token scores for one split, so that no held-out label shapes any mask."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from keras_offmask.batching import Row
from keras_offmask.config import Config
from keras_offmask.corpora import Corpus
from keras_offmask.preprocessor import Preprocessor
from keras_offmask.scores import TokenScores
from keras_offmask.tokenizer import Tokenizer
from keras_offmask.training.splits import Split, with_cleaned

CROSS_FIT_FOLDS = 5


def with_tokens(
    rows: pd.DataFrame, corpus: Corpus, tokenizer: Tokenizer, config: Config
) -> pd.DataFrame:
    """Add the columns `tokens` and `is_offensive` to cleaned rows."""
    tokens = pd.Series(tokenizer(rows["cleaned"], config.score_unit), rows.index, dtype=object)
    return rows.assign(tokens=tokens, is_offensive=rows["label"].isin(corpus.offensive))


def score_rows(
    corpora: Sequence[Corpus], tokenizer: Tokenizer, config: Config
) -> list[pd.DataFrame]:
    """The training rows of corpora that serve only to fit scores on."""
    return [
        with_tokens(with_cleaned(corpus.train, corpus, config.language), corpus, tokenizer, config)
        for corpus in corpora
    ]


def fit_scores(frames: Sequence[pd.DataFrame], tokenizer: Tokenizer, config: Config) -> TokenScores:
    rows = pd.concat(frames)
    return TokenScores.fit(
        [tokens.terms for tokens in rows["tokens"]],
        rows["is_offensive"].tolist(),
        vocabulary_size=tokenizer.vocabulary_size if config.score_unit == "token" else 0,
        unscored=tokenizer.special_tokens,
    )


def fit_masks(
    split: Split, further: Sequence[pd.DataFrame], tokenizer: Tokenizer, config: Config
) -> tuple[Preprocessor, list[Row]]:
    """Return the preprocessor for unseen texts, and the encoder's row for each training text."""
    held_out = pd.concat([split.validation, split.test])
    leaks = config.scores_from == "all"
    if leaks:
        further = [*further, held_out]
    else:
        # A copy of one of our texts would bring its label in by the back door.
        ours = pd.concat([split.train, held_out])["cleaned"]
        further = [rows[~rows["cleaned"].isin(ours)] for rows in further]
    scores = fit_scores([split.train, *further], tokenizer, config)
    preprocessor = Preprocessor(config, tokenizer, scores)

    uses_scores = config.mask != "plain" or config.training_window == "top"
    if leaks or not config.cross_fit or not uses_scores:
        return preprocessor, [preprocessor.training_row(tokens) for tokens in split.train["tokens"]]

    # A test row's mask cannot carry its label, so a training row's must not either.
    fold_of = np.random.default_rng(config.seed).permutation(len(split.train)) % CROSS_FIT_FOLDS
    blind_to = [
        replace(
            preprocessor,
            scores=fit_scores([split.train[fold_of != fold], *further], tokenizer, config),
        )
        for fold in range(CROSS_FIT_FOLDS)
    ]
    pairs = zip(fold_of, split.train["tokens"], strict=True)
    return preprocessor, [blind_to[fold].training_row(tokens) for fold, tokens in pairs]
