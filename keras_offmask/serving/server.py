"""Listens, and runs the application in one process or in several."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from keras_offmask.errors import OffmaskError
from keras_offmask.inference.classifier import Classifier
from keras_offmask.serving.app import create_app
from keras_offmask.serving.connections import IDLE_SECONDS, MOST_CONNECTIONS, Connection
from keras_offmask.serving.monitoring import SHARED_COUNTERS
from keras_offmask.serving.routing import by_language, warm_up
from keras_offmask.serving.work import CORES
from keras_offmask.storage.model_folder import Meta
from keras_offmask.support.progress import log

# Longer than a full queue takes.
SHUTDOWN_SECONDS = 600
WORKER_START_SECONDS = 300
# While a thread cleans a large request, a small request waits this long for Python's lock at each
# of its many steps. The default is 5 ms.
SWITCH_SECONDS = 0.0002


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise OffmaskError(
            f"Cannot listen on {host}:{port}: {error}. Try another --port."
        ) from None
    # Or an answer's body would wait 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(classifiers: Sequence[Classifier], listener: socket.socket, **options: Any) -> None:
    """Serve until SIGINT or SIGTERM, and then finish the requests that were accepted.

    `options` are those of `create_app`.
    """
    app = _warm_app(classifiers, options)
    _announce(listener)
    with suppress(KeyboardInterrupt):  # uvicorn raises the signal again once it has finished.
        uvicorn.Server(_config(lambda: app)).run([listener])


def run_workers(
    classifiers: Sequence[Classifier],
    listener: socket.socket,
    workers: int,
    full_precision: bool,
    **options: Any,
) -> None:
    """As `run`, in processes that each open the models and take a share of the cores."""
    models = [(model.folder, model.meta) for model in by_language(classifiers).values()]
    factory = partial(_worker_app, models, full_precision, -(-CORES // workers), options)
    with tempfile.TemporaryDirectory(prefix="keras-offmask-") as counters:
        os.environ[SHARED_COUNTERS] = counters
        _Workers(_config(factory, workers), [listener]).run()


class _Workers(Multiprocess):
    """uvicorn's supervisor, which replaces a worker that dies."""

    def init_processes(self) -> None:
        super().init_processes()
        if all(x.wait_until_ready(WORKER_START_SECONDS, self.should_exit) for x in self.processes):
            _announce(self.sockets[0])
            return
        self.terminate_all()
        raise OffmaskError("A worker did not start. Try fewer --workers: each holds the models.")

    def terminate_all(self) -> None:
        self.sockets[0].close()  # Or new clients would connect, and wait for no one.
        super().terminate_all()


def _config(factory: Callable[[], FastAPI], workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        http=Connection,
        ws="none",
        access_log=False,  # Its lines would hold ?key=.
        log_level="error",
        # For the proxy's https in the discovery document. Nothing uses the client's address.
        forwarded_allow_ips="*",
        # Reached only when every connection has a request in hand, so that none can make room.
        limit_concurrency=MOST_CONNECTIONS + 1,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=WORKER_START_SECONDS,
    )


def _warm_app(classifiers: Sequence[Classifier], options: dict[str, Any]) -> FastAPI:
    app = create_app(classifiers, **options)
    warm_up(classifiers)
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # Or every full collection would walk the models' tables, with all requests held.
    return app


def _worker_app(
    models: Sequence[tuple[Path, Meta]], full_precision: bool, cores: int, options: dict[str, Any]
) -> FastAPI:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    return _warm_app([Classifier(*model, full_precision, cores) for model in models], options)


def _stop_with_parent() -> None:
    """A worker that outlived a killed supervisor would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _announce(listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    log.info(f"Serving at http://{f'[{host}]' if ':' in host else host}:{port}")
