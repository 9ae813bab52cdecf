import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

from keras_offmask.storage.model_folder import open_model

KEY = "a-key-for-these-tests"


def as_persian(run, folder):
    """The tiny model knows a Persian insult too, so a copy needs only Persian cleaning."""
    model = shutil.copytree(run / "model", folder / "persian")
    config = model / "config.json"
    config.write_text(config.read_text().replace('"english"', '"persian"'))
    open_model(run)[1].save(model)
    return model


@contextmanager
def serving(*models, key=""):
    """A real server on a free loopback port."""
    command = [sys.executable, "-m", "keras_offmask", "serve", *models, "--port=0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=os.environ | {"OFFMASK_API_KEY": key}, **pipes) as process:
        try:
            line = next(line for line in process.stdout if line.startswith(("Serving", "Error")))
            assert line.startswith("Serving at http://127.0.0.1:"), line
            yield SimpleNamespace(url=line.split()[-1], process=process)
        finally:
            process.kill()
