"""Times keras-offmask beside its peers, and prints Markdown tables."""

import os
from pathlib import Path

from absl import app, flags

from benchmarks import (
    against_rival,
    exported,
    hidden_insults,
    interfaces,
    learning_curves,
    presets,
    ready,
    scale,
    scoring,
    server,
    server_cutoffs,
    server_rival,
    server_waits,
    training,
)
from keras_offmask import Config, read_corpus, run_experiment, train
from keras_offmask.presets import PRESETS
from keras_offmask.support.hardware import PROCESSOR

SUITES = {
    "beside_detoxify": ready.beside_detoxify,
    "beside_perspective": ready.beside_perspective,
    "ready_attributes": ready.attributes,
    "ready_checks": ready.checks,
    "ready_persian": ready.persian_corpora,
    "learning_curves": learning_curves.measure,
    "rival_files": against_rival.files,
    "rival_one_text": against_rival.one_text,
    "files": scoring.files,
    "one_text": scoring.one_text,
    "start_up": scoring.start_up,
    "cleaning": scoring.cleaning,
    "server": server.speed,
    "server_rival": server_rival.compare,
    "server_waits": server_waits.behind_the_largest,
    "perspective_cutoffs": server_cutoffs.matching,
    "interfaces": interfaces.others,
    "soak": server.soak,
    "steps": training.steps,
    "tuning": training.tuning,
    "folds": training.folds,
    "hidden_insults": hidden_insults.measure,
    "export_agreement": exported.agreement,
    "preset_accuracy": presets.accuracy,
    "preset_robustness": presets.robustness,
    "preset_speed": presets.speed,
    "million": scale.million,
    "large_corpus": scale.large_corpus,
    "solid": scale.solid,
}

ONLY = flags.DEFINE_list("only", list(SUITES), "The suites to run.")
RUNS = flags.DEFINE_string("runs", "runs", "The folder of the runs, which are made if missing.")
TIMED = flags.DEFINE_enum(
    "timed",
    "fast",
    [*PRESETS, "papers"],
    "The model for the suites that name no preset. papers is BERT-base, and persian cnn2d eq6.",
)
flags.register_validator(
    "only", lambda names: set(names) <= set(SUITES), f"Choose from {[*SUITES]}"
)


def run_of(language: str) -> Path:
    """A preset's run, or BERT-base trained on OLID, or the paper's best Persian experiment."""
    if TIMED.value != "papers":
        return presets.run_of_preset(TIMED.value, "olid" if language == "english" else "pars_off")
    folder = Path(RUNS.value, "english-train" if language == "english" else "persian-cnn2d-eq6")
    if (folder / "metrics.json").exists():
        return folder
    if language == "english":
        rows = read_corpus("olid").train
        train(rows["text"], rows["label"], language=language, out=folder, **training.BERT_BASE)
    else:
        run_experiment(Config(language, "cnn2d", "eq6"), out=folder)
    return folder


def main(_: list[str]) -> None:
    print(f"{os.cpu_count()} cores of {PROCESSOR}")
    for name in ONLY.value:
        for number, row in enumerate(SUITES[name](run_of)):
            if number == 0:
                print(f"\n## {name}\n\n| {' | '.join(row)} |\n|{'---|' * len(row)}")
            print(f"| {' | '.join(map(str, row.values()))} |", flush=True)


if __name__ == "__main__":
    app.run(main)
