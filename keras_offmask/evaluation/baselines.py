"""What a neural model has to beat. Both take cleaned texts."""

from collections.abc import Sequence

import numpy as np
import regex

from keras_offmask.support.grouping import grouped


def character_ngrams(
    train_texts: Sequence[str], train_classes: np.ndarray, texts: Sequence[str]
) -> np.ndarray:
    """Return logits from a logistic regression on the TF-IDF of character 2- to 5-grams."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    pipeline = make_pipeline(
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
        LogisticRegression(class_weight="balanced", max_iter=1000),
    )
    # A tenth of the usual penalty. The parameter for that has two names across scikit-learn's
    # versions, and weighing every row by ten is the same thing.
    weights = np.full(len(train_classes), 10.0)
    pipeline.fit(train_texts, train_classes, logisticregression__sample_weight=weights)
    chunks = grouped(texts)
    return np.log(np.concatenate([pipeline.predict_proba(chunk) for chunk in chunks]).clip(1e-12))


def lexicon(entries: Sequence[str], texts: Sequence[str]) -> np.ndarray:
    """Flag each text that holds a listed word or phrase, as whole words."""
    entries = [entry for entry in entries if entry]
    listed = regex.compile(r"(?<!\w)\L<entries>(?!\w)", entries=entries)
    return np.array([bool(entries and listed.search(text)) for text in texts], bool)
