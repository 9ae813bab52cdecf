"""TensorFlow and Keras 2, imported quietly. Every other module takes them from here."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from keras_offmask.support.hardware import IS_X86

NVIDIA_GPUS = Path("/proc/driver/nvidia/gpus")

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
# BERT is one chain of large operations: running two at once only makes them fight for cores.
os.environ.setdefault("TF_NUM_INTEROP_THREADS", "1")
if IS_X86:
    # TensorFlow leaves oneDNN off on older processors, though it is faster there too.
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")


@contextmanager
def silenced() -> Iterator[None]:
    """Discard standard error. TensorFlow's native code writes there whatever its log level."""
    original = os.dup(2)
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)


with silenced():
    import tensorflow as tf
    import tf_keras as keras

    GPUS = len(tf.config.list_physical_devices("GPU"))

tf.get_logger().setLevel(logging.ERROR)
logging.getLogger("absl").setLevel(logging.ERROR)


# Lets `load_model` build a layer of ours again, once its module has been imported.
saveable = keras.utils.register_keras_serializable("keras_offmask")


def training_device() -> str:
    """Say what trains, and how to use a GPU that TensorFlow cannot."""
    if GPUS:
        return f"Training on {GPUS} GPU{'s' * (GPUS > 1)}."
    is_hidden = os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    if NVIDIA_GPUS.is_dir() and any(NVIDIA_GPUS.iterdir()) and not is_hidden:
        return (
            "Training on the processor. There is an NVIDIA GPU, but TensorFlow lacks the libraries "
            'for it: in the checkout, run pip install ".[cuda]".'
        )
    return "Training on the processor."


__all__ = ["GPUS", "keras", "saveable", "silenced", "tf", "training_device"]
