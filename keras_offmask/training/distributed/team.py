"""The devices and workers that share each training step, through `tf.distribute`.

Each process keeps one ordinary copy of the weights, and only gradients are exchanged. So
checkpoints, conversion and saving are the same as on one device, and the chief does them alone.
"""

import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from keras_offmask.errors import OffmaskError
from keras_offmask.models.backend import silenced, tf
from keras_offmask.support.progress import log
from keras_offmask.training.distributed.cluster import Role, role
from keras_offmask.training.fitting.learner import OneDevice
from keras_offmask.training.fitting.trainer import Trainer
from keras_offmask.training.plan import Plan


class Team(OneDevice):
    def __init__(self, strategy: tf.distribute.Strategy, role: Role) -> None:
        self._strategy, self._role = strategy, role
        self._from_chief = tf.function(self._chiefs_values, reduce_retracing=True)

    def summed(self, function: Callable[..., Any], rows: Any, weights: tf.Tensor) -> Any:
        """Return `function(rows, weights)`, a weighted sum over a batch, a part on each replica."""
        replicas = self._strategy.num_replicas_in_sync

        def on_replica(replica: tf.Tensor) -> Any:
            size = tf.shape(weights)[0]
            places = tf.range(-(-size // replicas)) * replicas + replica
            # Where the batch does not divide, a repeated row with no weight fills the part.
            is_real = tf.cast(places < size, tf.float32)[:, None]
            part = tf.nest.map_structure(lambda x: tf.gather(x, places % size), (rows, weights))
            return function(part[0], part[1] * is_real)

        return self._sum_over_replicas(on_replica)

    def on_chief(self, function: Callable[[], Any]) -> Any:
        """Call `function` on the chief alone. Every worker waits, and gets its result as JSON."""
        if self._role.workers == 1:
            return function()
        encoded = json.dumps(function()).encode() if self._role.is_chief else b""
        (size,) = self._shared([np.array([len(encoded)])])
        (codes,) = self._shared([np.frombuffer(encoded.ljust(int(size[0])), np.uint8)])
        return json.loads(codes.astype(np.uint8).tobytes())

    def copy_from_chief(self, variables: Callable[[], Sequence[tf.Variable]]) -> None:
        if self._role.workers > 1:
            for variable, value in zip(variables(), self._shared(variables()), strict=True):
                variable.assign(value.astype(variable.dtype.as_numpy_dtype))

    def _shared(self, values: Sequence[Any]) -> list[np.ndarray]:
        floats = [tf.cast(value, tf.float32) for value in values]
        return [np.asarray(value) for value in self._from_chief(floats)]

    def _chiefs_values(self, values: list[tf.Tensor]) -> list[tf.Tensor]:
        return self._sum_over_replicas(
            lambda replica: [value * tf.cast(replica == 0, tf.float32) for value in values]
        )

    def _sum_over_replicas(self, function: Callable[[tf.Tensor], Any]) -> Any:
        def on_replica() -> Any:
            context = tf.distribute.get_replica_context()
            return context.all_reduce("sum", function(context.replica_id_in_sync_group))

        return self._strategy.experimental_local_results(self._strategy.run(on_replica))[0]


@cache
def current_team() -> Team:
    """Join the workers in `TF_CONFIG`, or else this machine's GPUs."""
    if (place := role()).workers > 1:
        log.info(f"Waiting for all {place.workers} workers in TF_CONFIG.")
        try:
            with silenced():
                return Team(tf.distribute.MultiWorkerMirroredStrategy(), place)
        except RuntimeError:
            raise OffmaskError(
                "With TF_CONFIG, train before any other use of TensorFlow."
            ) from None
    return Team(tf.distribute.MirroredStrategy(), place)


@contextmanager
def lost_workers_reported() -> Iterator[None]:
    try:
        yield
    except tf.errors.OpError as error:
        if role().workers == 1 or isinstance(error, tf.errors.ResourceExhaustedError):
            raise
        raise OffmaskError(
            f"A worker stopped or cannot be reached ({type(error).__name__}). Start the same "
            "command again on every worker to resume."
        ) from None


@contextmanager
def leading(plan: Plan, unfinished_stages: list[str]) -> Iterator[Team]:
    with lost_workers_reported():
        team = current_team()
        team.on_chief(lambda: (_identity(plan), unfinished_stages))
        yield team
        team.on_chief(lambda: None)  # TensorFlow aborts a worker whose peers have gone.


def follow(plan: Plan) -> None:
    with lost_workers_reported(), tempfile.TemporaryDirectory(prefix="keras-offmask-") as scratch:
        team = current_team()
        identity, stages = team.on_chief(lambda: None)
        if identity != _identity(plan):
            raise OffmaskError("This worker's settings, rows or encoder differ from the chief's.")
        with closing(Trainer(plan, Path(scratch), team)) as trainer:
            for name in stages:
                trainer.fit(plan.stages[name], name)
        team.on_chief(lambda: None)
    log.info("Done. The chief has the results.")


def _identity(plan: Plan) -> str:
    return f"{plan.config.changes()} {plan.fingerprint()}"
