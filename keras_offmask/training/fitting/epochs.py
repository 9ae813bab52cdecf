"""The training loop: early stopping on validation rows, and a checkpoint after every epoch."""

import json
import shutil
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from keras_offmask.config import Config
from keras_offmask.errors import OffmaskError
from keras_offmask.models.backend import tf
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.batches import training_batches
from keras_offmask.storage.run_folder import HISTORY
from keras_offmask.support.files import write_json
from keras_offmask.support.progress import log, progress_bar
from keras_offmask.training.data.examples import Examples
from keras_offmask.training.fitting.learner import Learner
from keras_offmask.training.fitting.targets import Targets

WARM_UP_SHARE = 0.1


class Epoch(NamedTuple):
    number: int
    training_loss: float
    seconds: int
    validation_macro_f1: float | None = None
    validation_loss: float | None = None

    def merit(self) -> tuple[float, float]:
        return self.validation_macro_f1 or 0, -(self.validation_loss or 0)

    def __str__(self) -> str:
        text = f"Epoch {self.number}: loss {self.training_loss:.4f}"
        if self.validation_loss is None:
            return text
        return (
            f"{text}; validation loss {self.validation_loss:.4f}, "
            f"macro-F1 {self.validation_macro_f1:.4f}"
        )


def kept_epoch(history: Sequence[Epoch], config: Config) -> Epoch:
    """With early stopping the best epoch is kept. Without it, the last is kept."""
    return max(history, key=Epoch.merit) if config.patience else history[-1]


def seconds_spent(work: Path) -> int:
    """Return the time that an interrupted run spent on the epochs that it finished."""
    histories = (json.loads(path.read_bytes()) for path in work.rglob(HISTORY))
    return sum(Epoch(*epoch).seconds for history in histories for epoch in history)


def run_epochs(
    learner: Learner,
    examples: Examples,
    outputs: Outputs,
    validate: Callable[[], tuple[float, float]],
    config: Config,
    folder: Path,
) -> list[Epoch]:
    """Train, going on from any checkpoint in `folder`, and end with the best epoch's weights.

    `validate` returns the macro-F1 and the loss on validation rows.
    """
    checkpoints, on_chief = _Checkpoints(learner, folder), learner.team.on_chief
    history = [Epoch(*epoch) for epoch in on_chief(checkpoints.history)]
    has_choice = config.epochs != 1 or config.search_threshold
    if not _is_over(history, config):
        if history:
            log.info(f"Resuming after epoch {len(history)}.")
            on_chief(lambda: checkpoints.restore(len(history), "optimizer"))
        learner.team.copy_from_chief(learner.state)
    while not _is_over(history, config):
        number, started = len(history) + 1, time.monotonic()
        loss = _run_epoch(learner, examples, outputs, number, config)
        figures = on_chief(validate) if has_choice else ()
        history.append(Epoch(number, loss, round(time.monotonic() - started), *figures))
        on_chief(lambda: checkpoints.save(history, kept_epoch(history, config)))
        log.info(history[-1])
    on_chief(lambda: checkpoints.restore(kept_epoch(history, config).number))
    return history


def _is_over(history: Sequence[Epoch], config: Config) -> bool:
    if not history:
        return False
    stale_epochs = len(history) - kept_epoch(history, config).number
    return len(history) == config.epochs or stale_epochs == config.patience


def _run_epoch(
    learner: Learner, examples: Examples, outputs: Outputs, number: int, config: Config
) -> float:
    targets = Targets(examples.frame, outputs, config.balance_classes)
    rng, size = np.random.default_rng([config.seed, number]), config.batch_size or 1
    steps = examples.count_batches(size)
    losses: list[float] = []
    with progress_bar(
        f"Epoch {number} of at most {config.epochs}", total=steps, unit="batch"
    ) as bar:
        for rows, places in examples.pools(rng):
            learner.prepare(rows)
            if not losses:
                bar.unpause()  # Or the time left would count the encoding.
            for batch in training_batches(rows, size, rng):
                share = rate_share(config, number, len(losses), steps)
                losses.append(
                    learner.step([rows[i] for i in batch], *targets[places[batch]], share)
                )
                if not np.isfinite(losses[-1]):
                    raise OffmaskError("Training diverged. Try a lower --learning_rate.")
                bar.update()
    return float(np.mean(losses))


def rate_share(config: Config, epoch: int, step: int, steps_an_epoch: int) -> float:
    """Return the share of the learning rate for a step. Epochs count from 1, and steps from 0."""
    if not config.decay:
        return 1.0
    done = (epoch - 1 + (step + 0.5) / steps_an_epoch) / (config.epochs or 1)
    return min(done / WARM_UP_SHARE, (1 - done) / (1 - WARM_UP_SHARE))


class _Checkpoints:
    """The last and the best epoch. The history is written last, and says which epochs count."""

    def __init__(self, learner: Learner, folder: Path) -> None:
        self._learner, self._folder = learner, folder
        self._history_file = folder / HISTORY

    def history(self) -> list[Epoch]:
        if not self._history_file.exists():
            return []
        return [Epoch(*epoch) for epoch in json.loads(self._history_file.read_bytes())]

    def save(self, history: Sequence[Epoch], kept: Epoch) -> None:
        self._checkpoint("optimizer").write(self._prefix(len(history)))
        write_json(history, self._history_file)
        for epoch in history[:-1]:
            if epoch != kept:
                shutil.rmtree(Path(self._prefix(epoch.number)).parent, ignore_errors=True)

    def restore(self, epoch: int, *parts: str) -> None:
        self._checkpoint(*parts).read(self._prefix(epoch)).expect_partial()

    def _checkpoint(self, *parts: str) -> tf.train.Checkpoint:
        extras = {part: getattr(self._learner, part) for part in parts}
        return tf.train.Checkpoint(variables=list(self._learner.variables), **extras)

    def _prefix(self, epoch: int) -> str:
        return str(self._folder / f"epoch-{epoch}" / "checkpoint")
