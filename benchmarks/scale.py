"""Peak memory on large inputs. Cut-down encoders stand in for BERT-base, to end in minutes."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from safetensors.numpy import load_file, save_file

from benchmarks.race import RunOf, Table
from keras_offmask import read_corpus
from keras_offmask.models.pretrained import find_encoder

SOLID_ROWS = 9_089_140
PAST_THE_FIRST_POOL = r"Epoch 1 .* (1[6-9]|[2-9]\d)\d\d/"
WATCHER = """
import re, resource, subprocess, sys
stop_at, is_stopped = sys.argv[1], False
child = subprocess.Popen(sys.argv[2:], stdout=2, stderr=subprocess.PIPE, text=True)
for line in child.stderr:
    sys.stderr.write(line)
    if stop_at and not is_stopped and re.search(stop_at, line):
        child.terminate()
        is_stopped = True
if child.wait() and not is_stopped:
    sys.exit(child.returncode)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def small_model(folder: Path) -> Path:
    """A trial run on one narrow layer of MiniLM, in `folder / "run"`."""
    encoder = _cut_down("sentence-transformers/all-MiniLM-L6-v2", 1, folder / "encoder")
    flags = ["--quick", "--score_corpora=", f"--encoder={encoder}", f"--out={folder / 'run'}"]
    _peak_megabytes("english", "nuli", "plain", *flags)
    return folder / "run"


def million(run_of: RunOf) -> Table:
    """The whole command, from the start of its process."""
    with tempfile.TemporaryDirectory() as scratch:
        file, out = Path(scratch, "texts.csv"), Path(scratch, "scored.csv")
        for count in 10_000, 1_000_000:
            recombined("hateval", count).to_csv(file)
            started = time.perf_counter()
            peak = _peak_megabytes("predict", run_of("english"), file, f"--out={out}")
            yield {
                "Rows in": f"{count:,}",
                "Seconds": round(time.perf_counter() - started, 1),
                "Rows out": f"{len(pd.read_csv(out, usecols=['prediction'])):,}",
                "Peak memory, MiB": peak,
            }


def large_corpus(_: RunOf) -> Table:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "texts.csv")
        encoder = _cut_down("google-bert/bert-base-multilingual-cased", 4, Path(scratch, "encoder"))
        flags = [f"--data={file}", f"--encoder={encoder}", "--folds=0", "--epochs=1", "--overwrite"]
        for count in 8_433, 84_330:
            recombined("parsoffensive", count).to_csv(file)
            peak = _peak_megabytes("persian", "cnn2d", "eq6", *flags, f"--out={scratch}/run")
            yield {"Rows": f"{count:,}", "Peak memory, MiB": peak}


def solid(_: RunOf) -> Table:
    """SOLID's size and format, with tweets made of thirds of its test set's."""
    tweets = [text.split() for text in read_corpus("offenseval2020").test["text"]]
    thirds = [
        [" ".join(w[len(w) * n // 3 : len(w) * (n + 1) // 3]) for w in tweets] for n in range(3)
    ]
    rng = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "solid", "task_a_distant.tsv")
        file.parent.mkdir()
        with file.open("w", encoding="utf-8") as lines:
            lines.write("id\ttext\taverage\tstd\n")
            for block in np.array_split(np.arange(SOLID_ROWS) + 10**18, 100):
                picks = rng.integers(len(tweets), size=(len(block), 3)).tolist()
                averages = rng.beta(2, 6, len(block)).tolist()
                lines.writelines(
                    f"{number}\t{thirds[0][a]} {thirds[1][b]} {thirds[2][c]}\t{average}\t0.18\n"
                    for number, (a, b, c), average in zip(
                        block.tolist(), picks, averages, strict=True
                    )
                )
        arguments = [
            "english",
            "fasttext_bilstm",
            "plain",
            "--corpus=solid",
            f"--out={scratch}/run",
        ]
        peak = _peak_megabytes(*arguments, stop_at=PAST_THE_FIRST_POOL, OFFMASK_DATA=scratch)
        size = file.stat().st_size >> 20
    yield {"Rows": f"{SOLID_ROWS:,}", "File, MiB": size, "Peak memory, MiB": peak}


def recombined(corpus: str, count: int) -> pd.DataFrame:
    """Distinct texts of the corpus's lengths, each the halves of two of its texts."""
    rows = read_corpus(corpus).train
    words = [text.split() for text in rows["text"]]
    first, second = np.random.default_rng(0).integers(len(rows), size=(2, count))
    pairs = ((words[a], words[b]) for a, b in zip(first, second, strict=True))
    texts = [" ".join(a[: len(a) // 2 + 1] + b[len(b) // 2 :]) for a, b in pairs]
    return pd.DataFrame({"text": texts, "label": rows["label"].to_numpy()[first]})


def _cut_down(name: str, layers: int, folder: Path) -> Path:
    """Fewer layers, and narrow inside. The outputs, and so the cached ones, keep their size."""
    pretrained = find_encoder(name, "other")
    shutil.copytree(pretrained.folder, folder, ignore=shutil.ignore_patterns("*.safetensors"))
    wide, narrow = pretrained.architecture["intermediate_size"], 64
    architecture = {"num_hidden_layers": layers, "intermediate_size": narrow}
    (folder / "config.json").write_text(json.dumps(pretrained.architecture | architecture))
    dropped = [f"layer.{layer}." for layer in range(layers, 12)]
    kept = {
        key: value[tuple(slice(narrow if size == wide else size) for size in value.shape)].copy()
        for key, value in load_file(pretrained.folder / "model.safetensors").items()
        if not any(part in key for part in dropped)
    }
    save_file(kept, folder / "model.safetensors")
    return folder


def _peak_megabytes(*arguments: object, stop_at: str = "", **variables: str) -> int:
    """Run a command to its end, or until its progress matches `stop_at`."""
    command = [sys.executable, "-m", "keras_offmask", *map(str, arguments)]
    # Through a fresh parent, as a child's recorded peak starts at the size of its parent.
    watched = [sys.executable, "-c", WATCHER, stop_at, *command]
    result = subprocess.run(watched, env=os.environ | variables, stdout=subprocess.PIPE, check=True)
    return int(result.stdout) >> 10
