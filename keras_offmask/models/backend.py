"""TensorFlow and Keras 2, imported quietly. Every other module takes them from here."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from keras_offmask.support.hardware import IS_X86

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

__all__ = ["GPUS", "keras", "silenced", "tf"]
