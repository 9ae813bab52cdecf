"""Reads very long texts in another process, which starts when the first one comes.

A thread would not do: one call on such a text can hold Python's lock for half a second.
"""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

import numpy as np

from keras_offmask.inference.classifier import Classifier
from keras_offmask.languages.detection import parts_by_language
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.serving.work import is_long
from keras_offmask.storage.model_folder import open_model


class _OtherProcess:
    """Not a ProcessPoolExecutor, which stays broken if its process dies, and outlives a kill."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: BaseProcess | None = None

    def call(self, function: Callable[..., Any], *args: Any) -> Any:
        """Return None if the call fails. The caller then does the work itself."""
        with self._lock, suppress(EOFError, OSError):
            if self._process is None or not self._process.is_alive():
                context = multiprocessing.get_context("spawn")
                self._pipe, theirs = context.Pipe()
                self._process = context.Process(target=_answer_calls, args=[theirs], daemon=True)
                with theirs:
                    self._process.start()
            self._pipe.send((function, args))
            return self._pipe.recv()
        return None


_OTHER_PROCESS = _OtherProcess()


def detect(text: str) -> dict[str, str]:
    """As `parts_by_language`."""
    parts = _OTHER_PROCESS.call(parts_by_language, text) if is_long(text) else None
    return parts_by_language(text) if parts is None else parts


class LongTextPreprocessor:
    """Stands in for a classifier's preprocessor."""

    def __init__(self, classifier: Classifier) -> None:
        self._classifier, self._preprocessor = classifier, classifier.preprocessor

    def __getattr__(self, name: str) -> Any:
        return getattr(self._preprocessor, name)

    def read(self, texts: Sequence[str]) -> list[np.ndarray]:
        tokens = None
        if any(map(is_long, texts)):
            model = self._classifier.folder, str(self._classifier.meta.checksums)
            tokens = _OTHER_PROCESS.call(_read, *model, texts)
        return tokens or self._preprocessor.read(texts)


def _answer_calls(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # After Ctrl-C, requests are still finished.
    with suppress(EOFError, ConnectionError):  # The server has ended.
        while True:
            function, args = pipe.recv()
            result = None
            with suppress(Exception):  # Its traceback may quote the text.
                result = function(*args)
            pipe.send(result)


def _read(folder: Path, checksums: str, texts: Sequence[str]) -> list[np.ndarray] | None:
    preprocessor = _loaded(folder, checksums)
    return preprocessor.read(texts) if preprocessor else None


@cache
def _loaded(folder: Path, checksums: str) -> Preprocessor | None:
    """Return None if another model has taken the folder since the server started."""
    preprocessor = Preprocessor.load(folder)
    return preprocessor if str(open_model(folder)[1].checksums) == checksums else None
