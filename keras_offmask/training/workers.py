"""A run's two parts: the chief's, which writes the results, and every other worker's."""

import tempfile
from contextlib import closing
from pathlib import Path

from keras_offmask.errors import OffmaskError
from keras_offmask.progress import log
from keras_offmask.training.plan import Plan
from keras_offmask.training.protocol import carry_out
from keras_offmask.training.stages import Record, unfinished_stages
from keras_offmask.training.team import current_team, lost_workers_reported
from keras_offmask.training.trainer import Trainer


def lead(plan: Plan, work: Path) -> Record:
    with lost_workers_reported():
        team = current_team()
        team.on_chief(lambda: (_identity(plan), unfinished_stages(plan, work)))
        metrics = carry_out(plan, work)
        team.on_chief(lambda: None)  # TensorFlow aborts a worker whose peers have gone.
        return metrics


def follow(plan: Plan) -> None:
    with lost_workers_reported(), tempfile.TemporaryDirectory(prefix="keras-offmask-") as scratch:
        team = current_team()
        identity, stages = team.on_chief(lambda: None)
        if identity != _identity(plan):
            raise OffmaskError("This worker's settings, rows or encoder differ from the chief's.")
        with closing(Trainer(plan, Path(scratch))) as trainer:
            for name in stages:
                trainer.fit(plan.stages[name], name)
        team.on_chief(lambda: None)
    log.info("Done. The chief has the results.")


def _identity(plan: Plan) -> str:
    return f"{plan.config} {plan.fingerprint()}"
