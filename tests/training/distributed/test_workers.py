"""Training on several workers and devices, against training on one."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import numpy as np
import pandas as pd
import pytest
from safetensors.numpy import load_file

from keras_offmask import OffmaskError
from keras_offmask.training.distributed.cluster import role
from tests.helpers.tiny_bert import comments

# Two logical processors stand in for two GPUs.
TWO_DEVICES = """
from keras_offmask.models.backend import tf
cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
from keras_offmask.models import backend
from keras_offmask.training.distributed import cluster, team
backend.GPUS = 2
pair = team.Team(tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"]), cluster.Role())
team.current_team = lambda: pair
from keras_offmask.cli.main import main
main()
"""


@pytest.fixture(scope="module")
def arguments(tiny_bert, tmp_path_factory):
    """A run with no dropout, whose only randomness is seeded, and with batches of odd sizes."""
    folder = tmp_path_factory.mktemp("workers")
    encoder = shutil.copytree(tiny_bert, folder / "encoder")
    config = json.loads((encoder / "config.json").read_text())
    config |= {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0}
    (encoder / "config.json").write_text(json.dumps(config))
    pd.DataFrame(dict(zip(["text", "label"], comments(150), strict=True))).to_csv(folder / "in.csv")
    return [
        *["english", "cls_dense", "plain", f"--data={folder / 'in.csv'}", f"--encoder={encoder}"],
        *["--epochs=4", "--patience=4", "--batch_size=15", "--learning_rate=1e-3"],
        *["--tuned_layers=1", "--full_precision"],
    ]


@pytest.fixture(scope="module")
def alone(arguments, tmp_path_factory):
    from keras_offmask.cli.main import dispatch

    out = tmp_path_factory.mktemp("alone")
    dispatch([*arguments, f"--out={out}"])
    return out


def start_workers(stack, arguments, folder, followers_flags=()):
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        cluster = {"worker": [f"127.0.0.1:{taken.getsockname()[1]}" for taken in (a, b)]}
    workers = []
    for index in range(2):
        config = json.dumps({"cluster": cluster, "task": {"type": "worker", "index": index}})
        command = [sys.executable, "-m", "keras_offmask", *arguments, f"--out={folder}/{index}"]
        command += followers_flags if index else []
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        workers.append(subprocess.Popen(command, env=os.environ | {"TF_CONFIG": config}, **pipes))
        stack.callback(workers[-1].kill)
    return workers


def assert_same_training(first, second):
    losses = [
        [epoch["training_loss"] for epoch in json.loads(text)["saved_model"]["epochs"]]
        for text in ((run / "metrics.json").read_text() for run in (first, second))
    ]
    assert losses[0] == pytest.approx(losses[1], abs=2e-3)
    assert losses[0][0] - losses[0][-1] > 0.02
    heads = (load_file(run / "model" / "weights.safetensors")["head/0"] for run in (first, second))
    np.testing.assert_allclose(*heads, atol=2e-3)


def test_two_workers_resume_and_train_as_one_does_and_only_the_chief_writes(
    arguments, alone, tmp_path
):
    with ExitStack() as stack:
        chief, _ = start_workers(stack, arguments, tmp_path)
        while not list(tmp_path.glob("0/.progress/final/history.json")):
            assert chief.poll() is None, chief.stderr.read()
            time.sleep(0.005)
    with ExitStack() as stack:
        workers = start_workers(stack, arguments, tmp_path)
        (report, notices), (silence, last_words) = (w.communicate(timeout=300) for w in workers)
    assert [worker.returncode for worker in workers] == [0, 0], notices + last_words
    assert "Resuming after epoch" in last_words
    assert ("Macro-F1" in report, silence) == (True, "")
    assert [path.name for path in tmp_path.iterdir()] == ["0"]
    assert_same_training(tmp_path / "0", alone)


def test_a_worker_with_other_settings_stops_both(arguments, tmp_path):
    with ExitStack() as stack:
        workers = start_workers(stack, arguments, tmp_path, ["--seed=1"])
        chiefs, followers = (worker.communicate(timeout=120)[1] for worker in workers)
    assert "differ from the chief's" in followers
    assert "A worker stopped" in chiefs
    assert [worker.returncode for worker in workers] == [1, 1]


def test_two_devices_train_as_one_does(arguments, alone, tmp_path):
    subprocess.run([sys.executable, "-c", TWO_DEVICES, *arguments, f"--out={tmp_path}"], check=True)
    assert_same_training(tmp_path, alone)


@pytest.mark.parametrize(("kind", "is_chief"), [("chief", True), ("worker", False)])
def test_a_named_chief_comes_before_the_first_worker(monkeypatch, kind, is_chief):
    cluster = {"worker": ["b:1"], "chief": ["a:1"]}
    monkeypatch.setenv(
        "TF_CONFIG", json.dumps({"cluster": cluster, "task": {"type": kind, "index": 0}})
    )
    assert role() == (2, is_chief)


@pytest.mark.parametrize("config", ["{", "[]", '{"cluster": {"worker": ["a:1"]}}'])
def test_a_bad_tf_config_shows_a_good_one(monkeypatch, config):
    monkeypatch.setenv("TF_CONFIG", config)
    with pytest.raises(OffmaskError, match="must be JSON"):
        role()
