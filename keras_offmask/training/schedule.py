"""How the learning rate changes in the course of training."""

from keras_offmask.config import Config

WARM_UP_SHARE = 0.1


def rate_share(config: Config, epoch: int, step: int, steps_an_epoch: int) -> float:
    """The share of the learning rate for a step. Epochs count from 1, and steps from 0."""
    if not config.decay:
        return 1.0
    done = (epoch - 1 + (step + 0.5) / steps_an_epoch) / (config.epochs or 1)
    return min(done / WARM_UP_SHARE, (1 - done) / (1 - WARM_UP_SHARE))
