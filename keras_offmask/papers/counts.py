"""The tables that count the corpora's labels."""

from collections import Counter
from functools import cache

import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora import readers
from keras_offmask.corpora.levels import CLASSES
from keras_offmask.corpora.public import CORPORA
from keras_offmask.corpora.solid import read_level
from keras_offmask.errors import Unavailable
from keras_offmask.papers.records import published
from keras_offmask.support.progress import log


def first_paper_counts(table: int) -> pd.DataFrame:
    """Table 1 or 2 of Alavi et al., from the corpora's files before any row is dropped."""
    theirs = published("alavi-corpora").query("table == @table")
    rows = theirs.set_index(["corpus", "part", "label"])["rows"]
    ours = [_label_counts(corpus, part).get(label) for corpus, part, label in rows.index]
    return pd.DataFrame({"ours": pd.array(ours, "Int64"), "published": rows})


def second_paper_counts(level: str, cutoff: float = Config.solid_cutoff) -> pd.DataFrame:
    """Table 1, 2 or 3 of Baruah et al.: from SOLID or, without it, from what there is."""
    name, labels = _level_labels(level, cutoff)
    theirs = published("baruah-corpus").query("level == @level").set_index("label")["rows"]
    columns = {f"ours: {name}": labels.value_counts(), "published: solid": theirs}
    return pd.DataFrame(columns).loc[list(CLASSES[level])].rename_axis(None).apply(_with_shares)


def _with_shares(counts: pd.Series) -> pd.Series:
    return counts.map(lambda count: f"{count:,} ({count / counts.sum():.1%})")


@cache
def _label_counts(corpus: str, part: str) -> Counter[str]:
    try:
        if corpus == "trac1":  # The paper counts its three labels, which the usual reader merges.
            return Counter(readers.trac1_as_labelled(part)["label"])
        rows = CORPORA[corpus].read("a", Config())[part == "test"]
    except Unavailable:
        log.warning(f"{corpus} could not be downloaded, so its {part} rows are not counted.")
        return Counter()
    return Counter([] if rows is None else rows["label"])


def _level_labels(level: str, cutoff: float) -> tuple[str, pd.Series]:
    try:
        return "solid", read_level(level, Config(solid_max_std=1, solid_cutoff=cutoff))[0]["label"]
    except Unavailable:
        pass
    try:
        return "olid", readers.olid(level, Config())[0]["label"]
    except Unavailable:
        return "sample", readers.sample(level, Config())[0]["label"]
