"""Which of our cut-offs flags as many comments as each of Perspective's usual thresholds."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from benchmarks.race import RunOf, Table
from benchmarks.server_load import SERVED
from keras_offmask import load
from keras_offmask.corpora.downloads import fetch
from keras_offmask.serving.attributes import TOXICITY

THRESHOLDS = 0.5, 0.7, 0.9
FEWEST_FLAGGED = 20  # With fewer, a matching cut-off is mostly luck.
# The 2018 sample names a version beside these two.
VERSIONED = {TOXICITY: "TOXICITY@6", "SEVERE_TOXICITY": "SEVERE_TOXICITY@2"}


def matching(_: RunOf) -> Table:
    for comments, attribute, theirs, ours in _scores():
        row = {"Comments": comments, "Attribute": attribute}
        row["Rank correlation"] = f"{theirs.rank().corr(ours.rank()):.2f}"
        for threshold in THRESHOLDS:
            cutoff, overlap = _match(ours.to_numpy(), theirs.to_numpy() >= threshold)
            row |= {f"For {threshold}": cutoff, f"Same comments at {threshold}": overlap}
        yield row


def _match(ours: np.ndarray, is_flagged: np.ndarray) -> tuple[str, str]:
    """Return our cut-off, and the share of the comments that they flag which it flags too."""
    if (count := is_flagged.sum()) < FEWEST_FLAGGED:
        return "too few", ""
    cutoff = np.sort(ours)[-count]
    return f"{cutoff:.3f}", f"{(ours[is_flagged] >= cutoff).mean():.0%}"


def _scores() -> Iterator[tuple[str, str, pd.Series, pd.Series]]:
    """Yield the comments' name, an attribute, Perspective's scores for it, and ours."""
    model = load(SERVED.value)
    talk = pd.read_csv(fetch("wiki_context_perspective", "gn.csv")).dropna(subset=["text", "api"])
    offence = model.outputs[0].offence(model.predict(talk["text"]))
    yield f"{len(talk):,} from talk pages", TOXICITY, talk["api"], offence

    file = "perspective_wikipedia_2k_score_sample_20180829.csv"
    sample = pd.read_csv(fetch("perspective_wikipedia_2k", file))
    predicted = model.predict(sample["comment_text"])
    ours = {TOXICITY: model.outputs[0].offence(predicted)}
    ours |= {name.upper(): predicted[f"p_{name}"] for name in model.attributes}
    for name, scores in ours.items():
        if (column := VERSIONED.get(name, name)) in sample:
            yield f"{len(sample):,} of Perspective's sample", name, sample[column], scores
