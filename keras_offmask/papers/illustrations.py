"""Sentences of the bundled sample that show why a model errs, in place of corpus text."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from keras_offmask.corpora.public import read_corpus
from keras_offmask.evaluation.word_errors import ErrorAnalysis
from keras_offmask.papers.display import Table
from keras_offmask.papers.method import Method, framed_tokens

SAMPLE = "These sentences are from the bundled sample, which is model-written and model-labelled."


def misleading_scores(method: Method, count: int = 3) -> Table:
    """The harmless sentences with the highest token score, and offensive ones with the lowest."""
    rows = read_corpus("sample", method.preprocessor.config.language).train[["text", "label"]]
    tops = []
    for text in rows["text"]:
        tokens, scores = framed_tokens(text, method.preprocessor)
        top = np.nan_to_num(scores).argmax()
        tops.append((tokens[top], scores[top]))
    rows = rows.join(pd.DataFrame(tops, columns=["top token", "score"])).dropna()
    harmless, offensive = (rows[rows["label"] == label] for label in ("NOT", "OFF"))
    shown = pd.concat([harmless.nlargest(count, "score"), offensive.nsmallest(count, "score")])
    return Table(shown.set_index("label"), [SAMPLE, *method.notes])


def sentences_with(words: Sequence[str], language: str = "english") -> Table:
    rows = read_corpus("sample", language).train.assign(prediction="")
    shown = ErrorAnalysis(rows, language).holding(words)
    return Table(shown.set_index("label")[["text"]], [SAMPLE])
