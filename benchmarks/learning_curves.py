"""What a few hundred labels give, on corpora that the starting model never saw."""

import json
import shutil
import time
from itertools import product
from pathlib import Path
from statistics import fmean

import pandas as pd
from absl import flags

from benchmarks.presets import SEEDS
from benchmarks.race import RunOf, Table
from benchmarks.ready import READY, left_out_model, lines
from keras_offmask import load, pick, read_corpus, train
from keras_offmask.corpora.corpus import PICKED
from keras_offmask.corpora.public import CORPORA
from keras_offmask.support.files import write_json

CURVES = flags.DEFINE_list("curves", ["olid", "hateval", "parsoffensive"], "The corpora to label.")
LABELS = flags.DEFINE_list("labels", ["100", "300", "1000"], "How many rows get a label.")
PICKED_LABELS = flags.DEFINE_list("picked_labels", ["300"], "Those of them that pick is tried at.")
WAYS = flags.DEFINE_list(
    "ways", ["scratch", "start", "pick"], "How the rows are chosen and learned."
)

SCORED_ROWS = 1500


def _split(name: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the rows that may be labelled, and those that are scored. Neither is a test set's."""
    rows = read_corpus(name).train.drop_duplicates("text").sample(frac=1, random_state=0)
    return rows[SCORED_ROWS:], rows[:SCORED_ROWS]


def _start_for(name: str) -> Path:
    is_persian = CORPORA[name].languages == ("persian",)
    return left_out_model(name) if is_persian else load(READY.value)["english"].folder


def _round(name: str, count: int, way: str, seed: int) -> dict[str, float]:
    """Label and train as a user would, but in float32. Only the figures are kept."""
    folder = Path(flags.FLAGS.runs, "curves", f"{name}-{count}-{way}-{seed}")
    if not (record := folder.with_suffix(".json")).exists():
        (pool, scored), start, language = _split(name), _start_for(name), CORPORA[name].languages[0]
        rows, picked_as = pool.sample(count, random_state=seed), None
        if way == "pick":
            pool = pool.sample(frac=0.8, random_state=seed)
            sheet = pick(start, pool["text"], count, seed=seed)
            rows, picked_as = pool.iloc[sheet["row"] - 1], sheet[PICKED]
        origin, started = "" if way == "scratch" else start, time.monotonic()
        model = train(
            rows["text"],
            rows["label"],
            picked_as=picked_as,
            language=language,
            start_from=origin,
            seed=seed,
            out=folder,
            overwrite=True,
            full_precision=True,
        )
        seconds, threats = time.monotonic() - started, pd.Series(lines(language, "threat"))
        threats = threats[load(start).answers(threats)["prediction"] == "OFF"]
        flagged = (
            model.answers(x)["prediction"] == "OFF"
            for x in (lines(language, "harmless-pleasantries"), threats)
        )
        found = dict(zip(["pleasantries", "threats"], map(fmean, flagged), strict=True))
        macro_f1 = model.evaluate(scored["text"], scored["label"])["macro_f1"]
        write_json(found | {"macro_f1": macro_f1, "seconds": seconds}, record)
        shutil.rmtree(folder)
    return json.loads(record.read_bytes())


def measure(_: RunOf) -> Table:
    for name, count, way in product(CURVES.value, map(int, LABELS.value), WAYS.value):
        if way == "pick" and str(count) not in PICKED_LABELS.value:
            continue
        rounds = pd.DataFrame(_round(name, count, way, int(seed)) for seed in SEEDS.value)
        scored = _split(name)[1]
        before = load(_start_for(name)).evaluate(scored["text"], scored["label"])["macro_f1"]
        yield {
            "Corpus": name,
            "Labels": count,
            "Way": way,
            "With no labels": f"{before:.3f}",
            "Macro-F1": f"{rounds['macro_f1'].mean():.3f}",
            "By seed": ", ".join(f"{x:.3f}" for x in rounds["macro_f1"]),
            "Pleasantries flagged": f"{rounds['pleasantries'].mean():.1%}",
            "Threats still found": f"{rounds['threats'].mean():.1%}",
            "Seconds": round(rounds["seconds"].mean()),
        }
