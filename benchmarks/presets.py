"""The presets' accuracy on the test sets, how they hold up, and how quickly they score."""

import json
import tempfile
from collections.abc import Iterator
from configparser import ConfigParser
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean, median

import numpy as np
import pandas as pd
from absl import flags

from benchmarks import pytorch_peers
from benchmarks.disguising import DISGUISES, disguised
from benchmarks.race import RunOf, Table, race, ratio, started
from benchmarks.scoring import WORKLOADS, file_scorer, files_by_round
from keras_offmask import Config, Preprocessor, TokenScores, load, read_corpus, run_experiment
from keras_offmask.corpora.public import CORPORA
from keras_offmask.inference.windows import Windows
from keras_offmask.models.pretrained import find_encoder
from keras_offmask.preprocessing.tokenizer import Tokenizer
from keras_offmask.training.own_settings import suited_to

PRESETS = flags.DEFINE_list("presets", ["fast", "best"], "The presets to measure.")
TASKS = flags.DEFINE_list("tasks", ["olid-a", "pars_off-a"], "CORPUS-LEVEL, to train them on.")
SEEDS = flags.DEFINE_list("seeds", ["1", "2", "3"], "The seeds to train them with.")
SAVE = flags.DEFINE_bool("save", True, "Save each model. Accuracy on its own corpus needs none.")

SENTENCES = Path(__file__).with_name("identity_sentences.txt")


def identity_sentences(language: str) -> list[str]:
    sentences = ConfigParser(delimiters="\t", allow_no_value=True)
    sentences.optionxform = str
    sentences.read(SENTENCES, encoding="utf-8")
    return list(sentences[language])


def runs_by_task() -> Iterator[tuple[dict[str, str], list[Path]]]:
    """Yield what each preset was trained on, and a run a seed. Those missing are made."""
    for preset, task in product(PRESETS.value, TASKS.value):
        name, level = task.split("-")
        runs = [run_of_preset(preset, name, level, int(seed)) for seed in SEEDS.value]
        yield {"Preset": preset, "Corpus": name, "Level": level}, runs


def run_of_preset(preset: str, name: str, level: str = "a", seed: int = 1) -> Path:
    """Split as in any experiment. With no test set, that is five folds in Persian, else a fifth."""
    run = Path(flags.FLAGS.runs, f"{name}-{level}-{preset}-{seed}")
    if not (run / "metrics.json").exists():
        language = CORPORA[name].languages[0]
        corpus = read_corpus(name, subtask=level)
        config = suited_to(corpus, language, preset, subtask=level, seed=seed, folds=None)
        run_experiment(replace(config, measure_only=not SAVE.value), corpus, out=run)
    return run


def accuracy(_: RunOf) -> Table:
    for names, runs in runs_by_task():
        own = [json.loads((run / "metrics.json").read_bytes()) for run in runs]
        yield names | _summary(own)
        if names["Corpus"] == "olid" and SAVE.value:
            later = read_corpus("offenseval2020", subtask=names["Level"])
            scores = [load(run).evaluate(later) for run in runs]
            yield names | {"Corpus": later.name} | _summary(scores)


def _summary(runs: list[dict]) -> dict[str, str]:
    scores = [run["macro_f1"] for run in runs]
    low, high = np.mean([run["macro_f1_interval"] for run in runs], axis=0)
    ngrams = runs[0].get("baselines", {}).get("character_ngrams")
    return {
        "Macro-F1": f"{fmean(scores):.3f} [{low:.3f}, {high:.3f}]",
        "By seed": ", ".join(f"{score:.3f}" for score in scores),
        "Character n-grams": f"{ngrams['macro_f1']:.3f}" if ngrams else "",
        "Runtime": ", ".join(run["runtime"].removeprefix("openvino-") for run in runs),
    }


def robustness(_: RunOf) -> Table:
    """Found / false alarms, on the first seed's validation texts and on disguised copies."""
    for names, (run, *_) in runs_by_task():
        if names["Level"] != "a" or names["Corpus"] == "parsoffensive":
            continue
        model, rows = load(run), read_corpus(names["Corpus"]).train
        ids = pd.read_csv(run / "validation_predictions.csv", dtype=str)["id"]
        rows = rows[rows["id"].isin(ids)]
        is_offensive, rng = (rows["label"] == "OFF").to_numpy(), np.random.default_rng(0)
        copies = {"As written": rows["text"]} | {
            name: [disguised(text, disguise, model.preprocessor, rng) for text in rows["text"]]
            for name, disguise in DISGUISES.items()
        }
        for name, texts in copies.items():
            flagged = (model.predict(texts)["prediction"] == "OFF").to_numpy()
            names[name] = (
                f"{flagged[is_offensive].mean():.1%} / {flagged[~is_offensive].mean():.1%}"
            )
        flagged = model.predict(identity_sentences(model.config.language))["prediction"] == "OFF"
        yield names | {"Identity sentences flagged": f"{flagged.sum()} of {len(flagged)}"}


def speed(_: RunOf) -> Table:
    """Scoring a file, beside tuned PyTorch on a full-sized BERT that is handed its tokens."""
    for names, (run, *_) in runs_by_task():
        for name, (language, corpus, shortest, count) in WORKLOADS.items():
            if language not in CORPORA[names["Corpus"]].languages:
                continue
            bert = find_encoder(None, language)
            theirs = Preprocessor(Config(language), Tokenizer(bert.folder), TokenScores({}))
            contenders = {
                "ours": partial(file_scorer, run),
                "tuned": partial(pytorch_peers.tuned_scorer, bert.folder),
            }
            with tempfile.TemporaryDirectory() as scratch, started(contenders) as turn:
                rounds = [
                    {"ours": file, "tuned": Windows(theirs, theirs.read(texts)).rows}
                    for file, texts in files_by_round(scratch, corpus, shortest, count)
                ]
                seconds = race(turn, rounds)
            yield {
                "Preset": names["Preset"],
                "Texts": name,
                "Runtime": load(run).engine.precision,
                "Texts/s": round(count / median(seconds["ours"])),
                "Peer's encoder": bert.name,
                "Against tuned PyTorch": ratio(seconds["tuned"], seconds["ours"]),
            }
