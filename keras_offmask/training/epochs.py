"""The training loop: early stopping on validation rows, and a checkpoint after every epoch."""

import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from keras_offmask.batching import Row, training_batches
from keras_offmask.config import Config
from keras_offmask.errors import OffmaskError
from keras_offmask.models.backend import tf
from keras_offmask.progress import log, progress_bar
from keras_offmask.staging import staged
from keras_offmask.storage import write_json
from keras_offmask.training.learner import Learner
from keras_offmask.training.schedule import rate_share


class Epoch(NamedTuple):
    number: int
    training_loss: float
    validation_macro_f1: float
    validation_loss: float

    def merit(self) -> tuple[float, float]:
        return self.validation_macro_f1, -self.validation_loss


def best_of(history: Sequence[Epoch]) -> Epoch:
    return max(history, key=Epoch.merit)


def run_epochs(
    learner: Learner,
    rows: Sequence[Row],
    truth: np.ndarray,
    validate: Callable[[], tuple[float, float]],
    config: Config,
    folder: Path,
) -> list[Epoch]:
    """Train, going on from any checkpoint in `folder`, and end with the best epoch's weights.

    `validate` returns the macro-F1 and the loss on validation rows.
    """
    checkpoints = _Checkpoints(learner, folder)
    history = checkpoints.history()
    if not _is_over(history, config):
        learner.prepare(rows)
        if history:
            log.info(f"Resuming after epoch {len(history)}.")
            checkpoints.restore(len(history), "optimizer")
    while not _is_over(history, config):
        number = len(history) + 1
        epoch = Epoch(number, _run_epoch(learner, rows, truth, number, config), *validate())
        history.append(epoch)
        checkpoints.save(history)
        log.info(
            f"Epoch {number}: loss {epoch.training_loss:.4f}; validation loss "
            f"{epoch.validation_loss:.4f}, macro-F1 {epoch.validation_macro_f1:.4f}"
        )
    checkpoints.restore(best_of(history).number)
    return history


def _is_over(history: Sequence[Epoch], config: Config) -> bool:
    if not history:
        return False
    return (
        len(history) == config.epochs or len(history) - best_of(history).number == config.patience
    )


def _run_epoch(
    learner: Learner, rows: Sequence[Row], truth: np.ndarray, number: int, config: Config
) -> float:
    counts = np.bincount(truth)
    weights = (counts.mean() / counts if config.balance_classes else np.ones(len(counts)))[truth]
    batches = training_batches(
        rows, config.batch_size, np.random.default_rng([config.seed, number])
    )
    losses: list[float] = []
    for batch in progress_bar(f"Epoch {number} of at most {config.epochs}", batches, unit="batch"):
        share = rate_share(config, number, len(losses), len(batches))
        losses.append(learner.step([rows[i] for i in batch], truth[batch], weights[batch], share))
        if not np.isfinite(losses[-1]):
            raise OffmaskError("Training diverged. Try a lower --learning_rate.")
    return float(np.mean(losses))


class _Checkpoints:
    """The last and the best epoch. The history is written last, and says which epochs count."""

    def __init__(self, learner: Learner, folder: Path) -> None:
        self._learner, self._folder = learner, folder
        self._history_file = folder / "history.json"

    def history(self) -> list[Epoch]:
        if not self._history_file.exists():
            return []
        return [Epoch(*epoch) for epoch in json.loads(self._history_file.read_bytes())]

    def save(self, history: Sequence[Epoch]) -> None:
        self._checkpoint("optimizer").write(self._prefix(len(history)))
        with staged(self._history_file) as draft:
            write_json(history, draft)
        for epoch in history[:-1]:
            if epoch != best_of(history):
                shutil.rmtree(Path(self._prefix(epoch.number)).parent, ignore_errors=True)

    def restore(self, epoch: int, *parts: str) -> None:
        self._checkpoint(*parts).read(self._prefix(epoch)).expect_partial()

    def _checkpoint(self, *parts: str) -> tf.train.Checkpoint:
        extras = {part: getattr(self._learner, part) for part in parts}
        return tf.train.Checkpoint(variables=list(self._learner.variables), **extras)

    def _prefix(self, epoch: int) -> str:
        return str(self._folder / f"epoch-{epoch}" / "checkpoint")
