"""Serves models over HTTP."""

from typing import Any

from keras_offmask.errors import OffmaskError
from keras_offmask.inference.ready import classifiers_of
from keras_offmask.serving import server
from keras_offmask.serving.access import access_for


def serve(
    *models: str,
    host: str = "127.0.0.1",
    port: int = 8000,
    full_precision: bool = False,
    omit_missing_attributes: bool = False,
    cors_origins: tuple[str, ...] = (),
    workers: int = 1,
) -> None:
    if workers < 1:
        raise OffmaskError("--workers must be 1 or more.")
    options: dict[str, Any] = {
        "access": access_for(host, cors_origins),
        "omit_missing_attributes": omit_missing_attributes,
    }
    classifiers = [x for name in models or ["ready"] for x in classifiers_of(name, full_precision)]
    with server.listen(host, port) as listener:
        if workers == 1:
            server.run(classifiers, listener, **options)
        else:
            server.run_workers(classifiers, listener, workers, full_precision, **options)
