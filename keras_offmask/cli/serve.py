"""Serves models over HTTP."""

from keras_offmask.inference.classifier import load
from keras_offmask.serving import app
from keras_offmask.storage.model_folder import open_model


def serve(
    *models: str, host: str = "127.0.0.1", port: int = 8000, full_precision: bool = False
) -> None:
    for model in models:
        open_model(model)
    api_key = app.api_key_for(host)
    with app.listen(host, port) as listener:
        classifiers = [load(model, full_precision=full_precision) for model in models]
        for classifier in classifiers:
            classifier.warm_up()
        app.run(app.create_app(classifiers, api_key), listener)
