"""`train` as a scikit-learn estimator."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from keras_offmask.corpora.label_names import identity
from keras_offmask.errors import OffmaskError
from keras_offmask.training.entry import train


class OffmaskEstimator(ClassifierMixin, BaseEstimator):
    """Takes raw texts. `settings` holds any further keywords of `train`.

    >>> cross_val_score(OffmaskEstimator("english"), texts, labels, cv=3)  # doctest: +SKIP
    """

    def __init__(
        self,
        language: str = "english",
        preset: str | None = None,
        offensive_labels: Sequence[str] = (),
        settings: dict[str, Any] | None = None,
    ) -> None:
        self.language, self.preset = language, preset
        self.offensive_labels, self.settings = offensive_labels, settings

    def fit(self, X: Iterable[str], y: Iterable[Any]) -> Self:
        """Train a model, which is then `model_`."""
        options = {"language": self.language, "preset": self.preset, **(self.settings or {})}
        self.model_ = train(X, y, offensive_labels=self.offensive_labels, **options)
        self.classes_ = np.unique(np.asarray(y))
        # The model has its labels as text, and scikit-learn wants them back as they were given.
        spelled = {identity(label): label for label in self.model_.labels}
        self._labels = [spelled.get(identity(label)) for label in self.classes_]
        if len(self._labels) != len(spelled) or None in self._labels:
            raise OffmaskError("scikit-learn needs a class for every text, each in one spelling.")
        return self

    def predict(self, X: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        return self.classes_[[self._labels.index(x) for x in self.model_.answers(X)["prediction"]]]

    def predict_proba(self, X: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        answers = self.model_.answers(X)
        return np.column_stack([answers[f"p_{label}"] for label in self._labels])
