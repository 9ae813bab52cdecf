"""What windows find and what they cost, on long texts joined from OLID's validation tweets."""

from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pandas as pd

from benchmarks.race import RunOf, Table
from keras_offmask import clean, decision, load, read_corpus
from keras_offmask.scoring import Windows

TEXTS = 100


def windows(run_of: RunOf) -> Table:
    classifier = load(run_of("english"))
    preprocessor, rule = classifier.preprocessor, classifier.outputs
    # A run on a user's rows knows them by their numbers, and reports on its validation rows.
    numbers = pd.read_csv(run_of("english") / "predictions.csv")["id"]
    rows = read_corpus("olid").train.iloc[numbers - 1]
    harmless, offensive = (
        [clean(text, "english") for text in rows["text"][rows["label"] == label]]
        for label in ("NOT", "OFF")
    )
    rng = np.random.default_rng(0)

    def flagged(logits: np.ndarray) -> str:
        is_flagged = rule.classes(logits)[:, 0] > 0
        return f"{is_flagged[:TEXTS].mean():.0%} / {is_flagged[TEXTS:].mean():.0%}"

    for tweets in 1, 4, 12:
        endings = [*rng.choice(offensive, TEXTS, False), *rng.choice(harmless, TEXTS, False)]
        texts = [" ".join([*rng.choice(harmless, tweets - 1), ending]) for ending in endings]
        tokens = preprocessor.tokenize(texts)
        whole = Windows(preprocessor, tokens)
        scored = classifier.engine(whole.rows)
        first = Windows(
            replace(preprocessor, config=replace(classifier.config, windows=False)), tokens
        )
        with patch.object(decision, "DOUBLING_PENALTY", 0):
            unpenalised = whole.logits(lambda _, logits=scored: logits, rule)
        yield {
            "Tweets a text (found / false alarms)": tweets,
            "First 64 tokens": flagged(first.logits(classifier.engine, rule)),
            "Worst window": flagged(unpenalised),
            "Worst window, less the penalty": flagged(whole.logits(lambda _, x=scored: x, rule)),
        }
