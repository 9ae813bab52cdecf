"""This process's place among the workers that `TF_CONFIG` lists. Needs no TensorFlow."""

import json
import os
from typing import NamedTuple

from keras_offmask.errors import OffmaskError


class Role(NamedTuple):
    workers: int = 1
    is_chief: bool = True


def role() -> Role:
    try:
        config = json.loads(os.environ.get("TF_CONFIG") or "{}")
        if not (cluster := config.get("cluster")):
            return Role()
        tasks = [
            (kind, n) for kind in ("chief", "worker") for n in range(len(cluster.get(kind, [])))
        ]
        place = tasks.index((config["task"]["type"], int(config["task"]["index"])))
    except AttributeError, KeyError, TypeError, ValueError:
        raise OffmaskError(
            "TF_CONFIG must be JSON whose task is a chief or a worker that it lists, such as "
            '{"cluster": {"worker": ["a:2222", "b:2222"]}, "task": {"type": "worker", "index": 0}}.'
        ) from None
    return Role(len(tasks), place == 0)
