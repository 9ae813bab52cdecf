"""Whether a SavedModel's signature `text` gives `predict`'s labels, with no keras-offmask."""

import json
import logging
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from absl import flags

from benchmarks.race import RunOf, Table
from keras_offmask import Config, load, read_corpus, run_experiment

ROWS = flags.DEFINE_integer("exported_rows", 400, "How many rows of each corpus to compare on.")

# The graph was developed on each corpus's first 500 rows, so the last ones are measured.
CORPORA = {"english": ("hateval", "trac1"), "persian": ("pars_off", "parsoffensive")}
# The stand-in reads every window with a wider encoder, so it gets fewer long comments.
LONG_COMMENTS = {"ready-english": 200, "ready-persian": 400, "stand-in": 100}
HARMLESS_ROWS = 6  # In a long comment, around one row of any label.

PLAIN_TENSORFLOW = """
import json, sys
import tensorflow as tf
signature = tf.saved_model.load(sys.argv[1]).signatures["text"]
found = [signature(text=tf.constant(texts)) for texts in json.load(sys.stdin)]
assert "keras_offmask" not in sys.modules
print(json.dumps([[x[name].numpy().tolist() for name in sys.argv[2:]] for x in found]))
"""


def stand_in() -> Path:
    """A short run of `persian cnn2d eq6`, with the real one's tokenizer, mask and windows."""
    folder = Path(flags.FLAGS.runs, "persian-cnn2d-eq6-stand-in")
    if not (folder / "metrics.json").exists():
        encoder = "google-bert/bert-base-multilingual-cased"
        config = Config("persian", "cnn2d", "eq6", encoder, quick=True, encoder_layers=4, folds=0)
        run_experiment(config, out=folder)
    return folder


def texts_of(language: str, long_comments: int) -> dict[str, list[str]]:
    corpora = {name: read_corpus(name).rows[500:] for name in CORPORA[language]}
    found = {name: rows["text"].tail(ROWS.value).tolist() for name, rows in corpora.items()}
    rng, (_, comments) = np.random.default_rng(0), corpora.values()
    harmless, long = comments["text"][comments["label"] == "NOT"].tolist(), []
    for text in comments["text"].sample(long_comments, random_state=0):
        parts = [harmless[place] for place in rng.integers(len(harmless), size=HARMLESS_ROWS)]
        parts.insert(rng.integers(HARMLESS_ROWS + 1), text)
        long.append(" ".join(parts))
    return found | {f"{CORPORA[language][1]}, joined into long comments": long}


def agreement(_: RunOf) -> Table:
    logging.disable(logging.INFO)  # TensorFlow's notes on saving would break the table up.
    for name, long_comments in LONG_COMMENTS.items():
        model = load(stand_in() if name == "stand-in" else name)
        texts = texts_of(model.config.language, long_comments)
        with tempfile.TemporaryDirectory() as folder:
            model.export(folder, ["This check is not the one that is reported."])
            done = subprocess.run(
                [sys.executable, "-c", PLAIN_TENSORFLOW, folder, "is_offensive", "p_offensive"],
                input=json.dumps(list(texts.values())).encode(),
                capture_output=True,
                check=True,
            )
        for (kind, own), (flagged, offence) in zip(
            texts.items(), json.loads(done.stdout), strict=True
        ):
            predicted = model.answers(own)
            is_flagged = predicted["prediction"] == "OFF"
            yield {
                "Model": name.replace("stand-in", "persian cnn2d eq6 (stand-in)"),
                "Texts": kind,
                "Count": len(own),
                "Flagged by predict": f"{is_flagged.mean():.0%}",
                "Same label": f"{(is_flagged == flagged).mean():.1%}",
                "Mean shift": f"{(offence - predicted['p_OFF']).mean():+.4f}",
                "Mean difference": f"{np.abs(predicted['p_OFF'] - offence).mean():.4f}",
            }
