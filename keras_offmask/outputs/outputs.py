"""A model's outputs. Their logits lie side by side, in one array of [texts, classes].

The attributes' logits, one each, come last.

An array of classes is [texts, outputs]. A true class is -1 where a text has no such label.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Any, Self

import numpy as np
import pandas as pd

from keras_offmask.errors import OffmaskError
from keras_offmask.outputs.attributes import Attributes
from keras_offmask.outputs.metrics import log_loss, macro_f1
from keras_offmask.outputs.rules import CutoffRule, Pooled, WeightedRule

FAIR_FOLDS = 5
NO_ATTRIBUTES = Attributes()


@dataclass(frozen=True)
class Output:
    """One question that a model answers. The first has no name, and the others' end their columns.

    An output with a `parent`, which is another output's name and one of its labels, applies only
    to the texts that get that label.
    """

    name: str
    labels: tuple[str, ...]
    rule: CutoffRule | WeightedRule
    parent: tuple[str, str] | None = None
    loss_weight: float = 1.0

    def column(self, kind: str) -> str:
        """Return the name of this output's column of a kind, such as `label` or `label_b`."""
        return f"{kind}_{self.name}" if self.name else kind

    @property
    def probability_columns(self) -> list[str]:
        return [f"p_{label}" for label in self.labels]

    @property
    def offensive_labels(self) -> tuple[str, ...]:
        return self.labels[self.rule.harmless_classes :]

    @property
    def judges_offence(self) -> bool:
        """Whether any label is harmless. Otherwise this output takes offence as given."""
        return self.rule.harmless_classes > 0

    def offence(self, predicted: Any) -> Any:
        """Return the probability of offence for a table of predictions, or for one of its rows."""
        return self.rule.offence([predicted[name] for name in self.probability_columns])


class Outputs(tuple[Output, ...]):
    """The first output is the verdict. A parent comes before the outputs that depend on it."""

    attributes: Attributes

    def __new__(cls, outputs: Iterable[Output], attributes: Attributes = NO_ATTRIBUTES) -> Self:
        made = super().__new__(cls, outputs)
        made.attributes = attributes
        return made

    @classmethod
    def from_stored(
        cls, stored: Sequence[dict[str, Any]], attributes: dict[str, Any] | None = None
    ) -> Self:
        def output(
            name: str, labels: list[str], rule: dict, parent: Any = None, **_: Any
        ) -> Output:
            kind = CutoffRule if "cutoff" in rule else WeightedRule
            return Output(name, tuple(labels), kind(**rule), parent and tuple(parent))

        return cls((output(**entry) for entry in stored), Attributes(**attributes or {}))

    @property
    def sizes(self) -> list[int]:
        return [len(output.labels) for output in self]

    @property
    def width(self) -> int:
        """How many logits a text has."""
        return sum(self.sizes) + len(self.attributes)

    def with_rule(self, **changes: Any) -> Self:
        """Return these outputs with changes to the verdict's rule, such as another cut-off."""
        verdict = replace(self[0], rule=replace(self[0].rule, **changes))
        return type(self)([verdict, *self[1:]], self.attributes)

    def with_cutoff(self, cutoff: float) -> Self:
        if not self[0].judges_offence:
            raise OffmaskError("This model takes offence as given, so it has no cut-off.")
        if not 0 < cutoff < 1:
            raise OffmaskError(f"The cut-off must be between 0 and 1, not {cutoff}.")
        return self.with_rule(cutoff=cutoff)

    def without_window_penalty(self) -> Self:
        return self.with_rule(window_penalty=0)

    def of_attributes(self, logits: np.ndarray) -> np.ndarray:
        return logits[:, sum(self.sizes) :]

    def split(self, logits: np.ndarray) -> list[np.ndarray]:
        return [logits[:, start:end] for start, end in pairwise(accumulate(self.sizes, initial=0))]

    def pool(self, logits: np.ndarray, counts: np.ndarray, is_empty: np.ndarray) -> np.ndarray:
        """Turn the logits of windows, of which each text has `counts`, into those of texts."""
        pooled: dict[str, Pooled] = {}
        for output, own in zip(self, self.split(logits), strict=True):
            if output.parent:  # The window that offends is the one that shows whom it is aimed at.
                windows = pooled[output.parent[0]][1]
                pooled[output.name] = own[windows], windows
            else:
                pooled[output.name] = output.rule.pool(own, counts, is_empty)
        attributes = self.attributes.pool(self.of_attributes(logits), counts, is_empty)
        return np.hstack([*(own for own, _ in pooled.values()), attributes])

    def probabilities(self, logits: np.ndarray) -> list[np.ndarray]:
        return [x.rule.probabilities(own) for x, own in zip(self, self.split(logits), strict=True)]

    def classes(self, logits: np.ndarray) -> np.ndarray:
        pairs = zip(self, self.probabilities(logits), strict=True)
        return np.column_stack([output.rule.classes(own) for output, own in pairs])

    def columns(self, logits: np.ndarray, classes: Any = None) -> dict[str, np.ndarray]:
        """Return each output's prediction and probabilities, as if it applied to every text."""
        columns = {}
        for place, (output, own) in enumerate(zip(self, self.probabilities(logits), strict=True)):
            chosen = output.rule.classes(own) if classes is None else classes[:, place]
            columns[output.column("prediction")] = np.array(output.labels, dtype=object)[chosen]
            columns |= zip(output.probability_columns, own.T, strict=True)
        if self.attributes:
            found = self.attributes.probabilities(self.of_attributes(logits))
            columns |= zip(self.attributes.probability_columns, found.T, strict=True)
        return columns

    def answers(self, logits: np.ndarray) -> dict[str, np.ndarray]:
        """As `columns`, but an output has no values where its parent's label rules it out."""
        columns, named = self.columns(logits), {x.name: x.column("prediction") for x in self}
        for output in self:
            if output.parent:
                is_ruled_out = columns[named[output.parent[0]]] != output.parent[1]
                for name in named[output.name], *output.probability_columns:
                    columns[name][is_ruled_out] = None
        return columns

    def table(self, logits: np.ndarray, index: Any = None, classes: Any = None) -> pd.DataFrame:
        return pd.DataFrame(self.columns(logits, classes), index)

    def fitted(self, logits: np.ndarray, truth: np.ndarray, precision: float | None = None) -> Self:
        """Fit every rule on validation rows. `precision` is a target for the cut-offs."""
        outputs = [
            replace(output, rule=output.rule.fitted(own, true, precision))
            for output, own, true in self._labelled(logits, truth)
        ]
        return type(self)(outputs, self.attributes)

    def with_fitted_attributes(self, logits: np.ndarray, shares: np.ndarray) -> Self:
        return type(self)(self, self.attributes.fitted(self.of_attributes(logits), shares))

    def fair_classes(
        self, logits: np.ndarray, truth: np.ndarray, precision: float | None = None
    ) -> np.ndarray:
        """Classify validation rows by rules that were fitted on the other validation rows."""
        classes = np.empty(truth.shape, int)
        # Dealt in the order of their classes, so that no fold takes all the rows of one.
        fold_of = np.lexsort(truth.T[::-1]).argsort() % FAIR_FOLDS
        for is_held in (fold_of == fold for fold in np.unique(fold_of)):
            rules = self.fitted(logits[~is_held], truth[~is_held], precision)
            classes[is_held] = rules.classes(logits[is_held])
        return classes

    def measure(self, logits: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
        """Return the macro-F1 and the loss, each averaged over the outputs by their weights."""
        figures = []
        for output, own, true in self._labelled(logits, truth):
            found = output.rule.probabilities(own)
            figures.append((macro_f1(true, output.rule.classes(found)), log_loss(true, found)))
        f1, loss = np.average(figures, 0, [output.loss_weight for output in self]).tolist()
        return f1, loss

    def _labelled(self, logits: np.ndarray, truth: np.ndarray) -> Iterator[tuple[Output, Any, Any]]:
        """Yield each output, with the logits and true classes of the rows that have its label."""
        for output, own, true in zip(self, self.split(logits), truth.T.astype(int), strict=True):
            yield output, own[true >= 0], true[true >= 0]
