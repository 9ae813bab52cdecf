"""Fits token scores for one split, so that no held-out label shapes any mask."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from sys import intern
from typing import Any

import numpy as np
import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.errors import OffmaskError
from keras_offmask.preprocessing.ngram_scores import NgramScores, fit_ngram_scores
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.preprocessing.token_scores import TokenScores
from keras_offmask.preprocessing.tokenizer import Tokenizer
from keras_offmask.support.grouping import grouped
from keras_offmask.support.sampling import stratified_share
from keras_offmask.training.data.examples import Examples
from keras_offmask.training.data.rows import Split, at_most, prepared

CROSS_FIT_FOLDS = 5
# Of each corpus. More would barely move a score, and would take gigabytes.
MOST_FITTED_ROWS = 100_000
MOST_NGRAM_TOKENS = 3_000_000


def score_rows(corpora: Sequence[Corpus], config: Config) -> list[pd.DataFrame]:
    """Return the training rows of corpora that serve only to fit scores on."""
    return [prepared(corpus.train, corpus, config) for corpus in corpora]


def fit_scores(frames: Sequence[pd.DataFrame], tokenizer: Tokenizer, config: Config) -> TokenScores:
    return _fit(_with_terms(frames, tokenizer, config), tokenizer, config)


def fit_masks(
    split: Split,
    further: Sequence[pd.DataFrame],
    tokenizer: Tokenizer,
    config: Config,
    embeddings: np.ndarray | None = None,
    start: TokenScores | None = None,
) -> tuple[Preprocessor, Examples]:
    """Return the preprocessor for unseen texts, and the encoder's row for each training text.

    `start` holds the scores of the model that training goes on from.
    """
    leaks = config.scores_from == "all"
    # A copy of one of our texts would bring its label in by the back door.
    for part in split.parts:
        further = [rows[~rows["key"].isin(part["key"])] for rows in further]
    if leaks:
        # A joint model's test rows may have no label at level A.
        further = [*further, *(part[part["truth"] >= 0] for part in split.parts[1:])]

    order = np.random.default_rng(config.seed).permutation(len(split.train))
    fold_of = (order % CROSS_FIT_FOLDS).astype(np.int8)
    frames = [split.train.assign(fold=fold_of), *(rows.assign(fold=-1) for rows in further)]
    fitted_on = _with_terms(frames, tokenizer, config)
    fit = partial(_fit, tokenizer=tokenizer, config=config, embeddings=embeddings, start=start)
    preprocessor = Preprocessor(config, tokenizer, fit(fitted_on))

    window = config.training_window
    uses_scores = config.mask != "plain" or window == "top"
    if leaks or not config.cross_fit or not uses_scores:
        return preprocessor, Examples(
            split.train, [preprocessor] * CROSS_FIT_FOLDS, fold_of, window
        )

    # A test row's mask cannot carry its label, so a training row's must not either.
    blind_to = [
        replace(preprocessor, scores=fit(fitted_on[fitted_on["fold"] != fold]))
        for fold in range(CROSS_FIT_FOLDS)
    ]
    return preprocessor, Examples(split.train, blind_to, fold_of, window)


def check_scores_can_be_fitted(frames: Sequence[pd.DataFrame], config: Config) -> None:
    if config.mask != "plain" and all(rows["is_offensive"].all() for rows in frames):
        raise OffmaskError(
            f"The mask {config.mask} needs harmless texts to fit token scores on, and there are "
            "none. Add rows labelled NOT, or name a corpus with --score_corpora."
        )


def _with_terms(
    frames: Sequence[pd.DataFrame], tokenizer: Tokenizer, config: Config
) -> pd.DataFrame:
    samples = [at_most(rows, MOST_FITTED_ROWS, config.seed) for rows in frames]
    rows = pd.concat(samples, ignore_index=True)
    # There are no scores yet, so this preprocessor knows no word to respell.
    tokenize = Preprocessor(config, tokenizer, TokenScores({})).tokenize_cleaned
    tokens = [
        text._replace(terms=list(map(intern, text.terms)))
        for chunk in grouped(rows["cleaned"])
        for text in tokenize(chunk)
    ]
    return rows.assign(tokens=pd.Series(tokens, dtype=object))


def _fit(
    rows: pd.DataFrame,
    tokenizer: Tokenizer,
    config: Config,
    embeddings: np.ndarray | None = None,
    start: Any = None,
) -> TokenScores:
    if config.score_unit == "ngram":
        return _fit_ngrams(rows, config, embeddings, start)
    if start is not None:  # Naive Bayes has no way to go on, and the encoder is used to these.
        return start
    if rows["is_offensive"].all():
        return TokenScores({})
    return TokenScores.fit(
        [text.terms for text in rows["tokens"]],
        rows["is_offensive"].tolist(),
        vocabulary_size=tokenizer.vocabulary_size if config.score_unit == "token" else 0,
        unscored=tokenizer.special_tokens,
    )


def _fit_ngrams(
    rows: pd.DataFrame, config: Config, embeddings: np.ndarray | None, start: NgramScores | None
) -> NgramScores:
    if rows["is_offensive"].nunique() < 2:
        return start or NgramScores({}, {})
    share = MOST_NGRAM_TOKENS / sum(len(text.ids) for text in rows["tokens"])
    if share < 1:
        rows = rows[stratified_share(rows["is_offensive"].to_numpy(), share, config.seed)]
    return fit_ngram_scores(
        rows["tokens"].tolist(),
        rows["is_offensive"].tolist(),
        embeddings,
        config.meaning_weight,
        start,
    )
