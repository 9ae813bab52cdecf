import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import requests
from googleapiclient import discovery

from keras_offmask.storage.model_folder import open_model

KEY = "a-key-for-these-tests"
ANALYZE = "/v1alpha1/comments:analyze"
ALLOWED_ORIGIN = "https://forum.example"


def as_persian(run, folder):
    """The tiny model knows a Persian insult too, so a copy needs only Persian cleaning."""
    model = shutil.copytree(run / "model", folder / "persian")
    config = model / "config.json"
    config.write_text(config.read_text().replace('"english"', '"persian"'))
    open_model(run)[1].save(model)
    return model


@contextmanager
def serving(*arguments, key=""):
    """A real server on a free loopback port. `arguments` are its models and flags."""
    command = [sys.executable, "-m", "keras_offmask", "serve", *arguments, "--port=0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=os.environ | {"OFFMASK_API_KEY": key}, **pipes) as process:
        try:
            line = next(line for line in process.stdout if line.startswith(("Serving", "Error")))
            assert line.startswith("Serving at http://127.0.0.1:"), line
            yield SimpleNamespace(url=line.split()[-1], process=process)
        finally:
            process.kill()


def predict(url, texts, key=KEY, **fields):
    headers = {"Authorization": f"Bearer {key}"}
    return requests.post(f"{url}/v1/predict", json={"texts": texts, **fields}, headers=headers)


def counter(url, name):
    """The sum of the metrics whose lines start with `name`."""
    lines = requests.get(f"{url}/metrics", {"key": KEY}).text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(name))


def connect(url):
    return socket.create_connection(("127.0.0.1", int(url.rsplit(":", 1)[1])), 30)


def google_client(url, key=KEY):
    return discovery.build(
        "commentanalyzer",
        "v1alpha1",
        developerKey=key,
        discoveryServiceUrl=f"{url}/$discovery/rest?version=v1alpha1",
        static_discovery=False,
        cache_discovery=False,
    )


def analysis(text, *attributes, **fields):
    """The body of a request to Perspective, by default for TOXICITY."""
    requested = {name: {} for name in attributes or ["TOXICITY"]}
    return {"comment": {"text": text}, "requestedAttributes": requested, **fields}


def summaries(response):
    return {name: x["summaryScore"]["value"] for name, x in response["attributeScores"].items()}
