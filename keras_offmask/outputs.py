"""A model's levels, whose logits lie side by side, each with its rule for deciding.

Arrays of classes are [texts, levels]. A true class is -1 where a text has no label at a level.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from keras_offmask.decision import DOUBLING_PENALTY, Choice, Decision
from keras_offmask.evaluation.metrics import log_loss, macro_f1
from keras_offmask.levels import APPLIES_TO, Level, levels_of
from keras_offmask.storage import Meta

# Far enough below any real logit to give a probability of 0 however it is calibrated.
NEVER = -1e6
FAIR_FOLDS = 5


@dataclass(frozen=True)
class Outputs:
    levels: Sequence[Level]
    main: Decision | Choice
    finer: Sequence[Choice] = ()

    @classmethod
    def uncalibrated(
        cls,
        levels: Sequence[Level],
        offensive: Sequence[str],
        window_penalty: float = DOUBLING_PENALTY,
    ) -> "Outputs":
        harmless = len(levels[0].labels) - len(offensive)
        main = Decision(harmless, window_penalty=window_penalty) if harmless else Choice()
        return cls(levels, main, [Choice()] * len(levels[1:]))

    @classmethod
    def of_model(cls, meta: Meta) -> "Outputs":
        main = (Choice if meta.subtask in APPLIES_TO else Decision)(**meta.decision)
        finer = [Choice(**choice) for choice in meta.finer_decisions]
        return cls(levels_of(meta.labels, meta.subtask), main, finer)

    @property
    def rules(self) -> list[Decision | Choice]:
        return [self.main, *self.finer]

    @property
    def sizes(self) -> list[int]:
        return [len(level.labels) for level in self.levels]

    @property
    def offensive_labels(self) -> tuple[str, ...]:
        return self.levels[0].labels[getattr(self.main, "harmless_classes", 0) :]

    @property
    def cutoff(self) -> float | None:
        return getattr(self.main, "cutoff", None)

    def by_level(self, logits: np.ndarray) -> list[np.ndarray]:
        return np.split(logits, np.cumsum(self.sizes[:-1], dtype=int), axis=1)

    def pool(self, logits: np.ndarray, counts: Sequence[int], is_empty: np.ndarray) -> np.ndarray:
        """From the logits of windows, `counts` of them a text, to the logits of texts."""
        main, *finer = self.by_level(logits)
        pooled = self.main.pool(main, counts)
        if isinstance(self.main, Choice):
            return pooled
        pooled[is_empty, self.main.harmless_classes :] = NEVER
        # The window that offends is the one that shows whom it is aimed at.
        worst = self.main.worst_windows(main, counts)
        return np.hstack([pooled, *(level[worst] for level in finer)])

    def classes(self, logits: np.ndarray) -> np.ndarray:
        return np.column_stack([classes for _, classes in self._decided(logits)])

    def table(self, logits: np.ndarray, index: pd.Index | None = None) -> pd.DataFrame:
        """Each level's prediction and probabilities, as if the level applied to every text."""
        columns = {}
        for level, (probabilities, classes) in zip(self.levels, self._decided(logits), strict=True):
            columns[level.prediction_column] = np.array(level.labels, dtype=object)[classes]
            columns |= zip(level.probability_columns, probabilities.T, strict=True)
        return pd.DataFrame(columns, index)

    def consistent_table(self, logits: np.ndarray, index: pd.Index | None = None) -> pd.DataFrame:
        """As `table`, but blank at a level that the prediction above it rules out."""
        table = self.table(logits, index)
        for above, level, parent in zip(
            self.levels, self.levels[1:], APPLIES_TO.values(), strict=False
        ):
            is_ruled_out = (table[above.prediction_column] != parent).to_numpy()
            table.loc[is_ruled_out, [level.prediction_column, *level.probability_columns]] = None
        return table

    def fitted(
        self, logits: np.ndarray, truth: np.ndarray, target_precision: float | None = None
    ) -> "Outputs":
        main, *finer = self._labelled(logits, truth)
        if isinstance(self.main, Choice):
            return replace(self, main=self.main.fitted(*main))
        return replace(
            self,
            main=self.main.fitted(*main, target_precision),
            finer=[rule.fitted(*rows) for rule, rows in zip(self.finer, finer, strict=True)],
        )

    def fair_classes(
        self, logits: np.ndarray, truth: np.ndarray, target_precision: float | None = None
    ) -> np.ndarray:
        """Classify validation rows by rules that were fitted on the other validation rows."""
        classes = np.empty(truth.shape, int)
        # Dealt in the order of their classes, so that no fold takes all the rows of one.
        fold_of = np.lexsort(truth.T[::-1]).argsort() % FAIR_FOLDS
        for is_held in (fold_of == fold for fold in np.unique(fold_of)):
            rules = self.fitted(logits[~is_held], truth[~is_held], target_precision)
            classes[is_held] = rules.classes(logits[is_held])
        return classes

    def measure(self, logits: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
        """Return the macro-F1 and the loss, each averaged over the levels by their loss weights."""
        figures = []
        for rule, (scores, true) in zip(self.rules, self._labelled(logits, truth), strict=True):
            probabilities = rule.probabilities(scores)
            figures.append(
                (macro_f1(true, rule.classes(probabilities)), log_loss(true, probabilities))
            )
        f1, loss = np.average(figures, 0, [level.loss_weight for level in self.levels]).tolist()
        return f1, loss

    def _decided(self, logits: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        for rule, scores in zip(self.rules, self.by_level(logits), strict=True):
            probabilities = rule.probabilities(scores)
            yield probabilities, rule.classes(probabilities)

    def _labelled(
        self, logits: np.ndarray, truth: np.ndarray
    ) -> list[tuple[np.ndarray, np.ndarray]]:
        pairs = zip(self.by_level(logits), truth.T.astype(int), strict=True)
        return [(scores[true >= 0], true[true >= 0]) for scores, true in pairs]
