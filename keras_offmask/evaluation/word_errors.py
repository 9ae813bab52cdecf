"""Error analysis as in section 6 of Baruah et al. 2020: how texts with certain words fare."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
import pandas as pd
import regex

from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation.baselines import lexicon
from keras_offmask.languages import clean
from keras_offmask.preprocessing.preprocessor import as_texts

# Not after "@", where cleaning has put a placeholder that nobody wrote.
WORD = regex.compile(r"(?<![@\w])\w+(?:['’]\w+)*")
FEWEST_ROWS_A_WORD = 5
EVERY_TEXT = "(all texts)"

Groups = Mapping[str, Sequence[str]] | Sequence[str]


class ErrorAnalysis:
    """Takes a frame with the columns `text`, `label` and `prediction`.

    Words are matched whole, in any letter case, after the language's cleaning.

    >>> rows = pd.DataFrame({"text": ["Sick!", "Hi"], "label": "NOT", "prediction": ["OFF", "NOT"]})
    >>> ErrorAnalysis(rows, "english").by_word(["sick"])["NOT_as_OFF"].tolist()
    [1, 1]
    """

    def __init__(self, rows: pd.DataFrame, language: str) -> None:
        if missing := sorted({"text", "label", "prediction"} - set(rows.columns)):
            raise OffmaskError(f"Error analysis needs the columns {', '.join(missing)} too.")
        self.rows, self._language = rows[rows["label"].fillna("") != ""], language
        self._is_wrong = (self.rows["label"] != self.rows["prediction"]).to_numpy(bool)

    def by_word(self, groups: Groups | None = None) -> pd.DataFrame:
        """Count labels and errors in all texts, then in those with each word or named word list.

        Without `groups`, take the words that go with errors most.
        """
        if isinstance(groups, str):
            groups = [groups]
        if not isinstance(groups, Mapping):
            groups = {word: [word] for word in groups or self.troublesome_words()}
        chosen = {EVERY_TEXT: self.rows} | {
            name: self.holding(words) for name, words in groups.items()
        }
        labels = sorted({*self.rows["label"], *self.rows["prediction"]})
        return pd.DataFrame(
            {"words": name} | _counts(rows, labels) for name, rows in chosen.items()
        )

    def holding(self, words: Sequence[str]) -> pd.DataFrame:
        """The rows that hold any of the words."""
        return self.rows[self._holds(words)]

    def mistakes(self, words: Sequence[str]) -> pd.DataFrame:
        """The misclassified rows that hold any of the words."""
        return self.rows[self._holds(words) & self._is_wrong]

    def troublesome_words(self, count: int = 20) -> list[str]:
        """The words whose texts have the most errors beyond their share, in standard deviations."""
        texts: Counter[str] = Counter()
        errors: Counter[str] = Counter()
        for text, is_wrong in zip(self._cleaned, self._is_wrong, strict=True):
            words = set(WORD.findall(text))
            texts.update(words)
            errors.update(words if is_wrong else ())
        rate = self._is_wrong.mean()
        excess = {
            word: (wrong - rate * texts[word]) / np.sqrt(texts[word])
            for word, wrong in errors.items()
            if texts[word] >= FEWEST_ROWS_A_WORD
        }
        ranked = sorted(excess, key=lambda word: (-excess[word], word))
        return [word for word in ranked[:count] if excess[word] > 0]

    @cached_property
    def _cleaned(self) -> list[str]:
        return [self._folded(text) for text in as_texts(self.rows["text"])]

    def _holds(self, words: Sequence[str]) -> np.ndarray:
        entries = [self._folded(word) for word in ([words] if isinstance(words, str) else words)]
        return lexicon(entries, self._cleaned)

    def _folded(self, text: str) -> str:
        return clean(text, self._language).casefold()


def _counts(rows: pd.DataFrame, labels: Sequence[str]) -> dict[str, float]:
    pairs = Counter(zip(rows["label"], rows["prediction"], strict=True))
    confusions = {f"{a}_as_{b}": pairs[a, b] for a in labels for b in labels if a != b}
    errors = sum(confusions.values())
    return {
        "texts": len(rows),
        "errors": errors,
        "error_rate": round(errors / len(rows), 3) if len(rows) else np.nan,
        **{f"labelled_{label}": int((rows["label"] == label).sum()) for label in labels},
        **confusions,
    }
