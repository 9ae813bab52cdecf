"""Training: the same steps, the same validation score, and the five Persian folds."""

import json
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from benchmarks import papers_way, pytorch_peers
from benchmarks.race import RunOf, Table, race, ratio, started
from keras_offmask import Config, read_corpus
from keras_offmask.inference.windows import Windows
from keras_offmask.preprocessing.batches import Row, training_batches
from keras_offmask.preprocessing.tokenizer import Tokenizer
from keras_offmask.training.data.rows import truth_of
from keras_offmask.training.data.score_fitting import fit_masks
from keras_offmask.training.fitting.epochs import rate_share
from keras_offmask.training.own_settings import for_own_data
from keras_offmask.training.plan import Plan, make_plan

# A plain BERT-base with its top layers tuned, which peers can be set against like for like.
BERT_BASE = {
    "encoder": "google-bert/bert-base-uncased",
    "head": "nuli",
    "mask": "plain",
    "tuned_layers": 4,
    "learning_rate": 1e-4,
    "undisguise": False,
    "identity_sentences": False,
    "harmless_prose": False,
}

TUNING_ROWS = 3000


def _batches(plan: Plan, epoch: int = 1) -> list[tuple[list[Row], np.ndarray, float]]:
    """One epoch's rows, classes and shares of the learning rate, as our own training has them."""
    config = plan.config
    _, examples = fit_masks(plan.final, plan.score_rows, Tokenizer(plan.encoder.folder), config)
    rows, truth = examples.rows, examples.truth[:, 0].astype(int)
    batches = training_batches(rows, config.batch_size, np.random.default_rng([config.seed, epoch]))
    return [
        ([rows[i] for i in batch], truth[batch], rate_share(config, epoch, step, len(batches)))
        for step, batch in enumerate(batches)
    ]


def _our_steps(config: Config) -> Callable[[tuple], None]:
    from keras_offmask.training.fitting.learner import Learner, OneDevice
    from keras_offmask.training.fitting.trainer import Trainer

    plan = make_plan(read_corpus("olid"), config, needs_test=True)
    learner = Learner(
        Trainer(plan, Path(), OneDevice()).untrained(plan.final, plan.config).network,
        None,
        plan.config,
        OneDevice(),
    )

    def learn(batches: Sequence[tuple]) -> None:
        for rows, classes, share in batches:
            learner.step(rows, np.eye(2)[classes], np.ones((len(rows), 1)), share)

    return lambda job: learn(job[1])


def steps(_: RunOf) -> Table:
    config = Config(score_corpora=())
    plan = make_plan(read_corpus("olid"), config, needs_test=True)
    contenders = {
        "Ours": partial(_our_steps, config),
        "The paper's way": partial(papers_way.trainer, plan.encoder, "nuli", fine_tune=True),
    }
    # Each round spans the lengths evenly, so that it stands for a whole epoch.
    by_length = sorted(_batches(plan), key=lambda batch: len(batch[0][0].ids))
    stride = len(by_length) // 4
    jobs = [by_length[-1:], *(by_length[stride // 2 + shift :: stride][:4] for shift in (-9, 0, 9))]
    with started(contenders) as turn:
        seconds = race(turn, [dict.fromkeys(contenders, ("learn", job)) for job in jobs])
    for name, times in seconds.items():
        yield {
            "All weights of BERT-base, OLID in batches of 64": name,
            "Texts/s": round(4 * 64 / median(times), 1),
            "Ours against it": ratio(times, seconds["Ours"]),
        }


def _tuning_plan() -> Plan:
    olid = read_corpus("olid")
    corpus = replace(olid, train=olid.train.sample(TUNING_ROWS, random_state=0), test=None)
    config = for_own_data(
        "english", **BERT_BASE, validation_share=1 / 3, score_corpora=(), epochs=2
    )
    return make_plan(corpus, config, needs_test=False)


def _our_tuning() -> Callable[[Path], Any]:
    from keras_offmask.training.fitting.learner import OneDevice
    from keras_offmask.training.fitting.trainer import Trainer

    plan = _tuning_plan()
    return lambda folder: Trainer(plan, folder, OneDevice()).fit(plan.final, "final")[0].history


def tuning(_: RunOf) -> Table:
    """`train` on BERT-base beside the usual recipe, each validated after both of two epochs."""
    plan = _tuning_plan()
    validation = plan.final.validation
    tokenizer = Tokenizer(plan.encoder.folder)
    preprocessor, _ = fit_masks(plan.final, [], tokenizer, plan.config)
    windows, truth = (
        Windows(preprocessor, preprocessor.read_cleaned(list(validation["cleaned"]))),
        truth_of(validation),
    )
    outputs = plan.corpus.outputs
    contenders = {
        "ours": _our_tuning,
        "tuned": partial(pytorch_peers.tuned_trainer, plan.encoder.folder, 3e-5),
    }
    theirs, their_scores = 0.0, []
    with tempfile.TemporaryDirectory() as scratch, started(contenders) as turn:
        for epoch in 1, 2:
            theirs += turn("tuned", ("learn", _batches(plan, epoch)))[0]
            seconds, row_logits = turn("tuned", ("predict", windows.rows))
            theirs += seconds
            logits = windows.logits(lambda _, found=row_logits: found, outputs)
            their_scores.append(outputs.fitted(logits, truth).measure(logits, truth)[0])
            if epoch == 1:
                ours, history = turn("ours", Path(scratch))
    our_scores = [epoch.validation_macro_f1 for epoch in history]
    for name, seconds, scores in (
        ("Ours", ours, our_scores),
        ("Tuned PyTorch", theirs, their_scores),
    ):
        yield {
            f"BERT-base, {len(plan.final.train):,} OLID rows": name,
            f"Macro-F1 by epoch, {len(truth):,} validation rows": ", ".join(
                f"{s:.3f}" for s in scores
            ),
            "Seconds": round(seconds),
            "Ours against it": f"{seconds / ours:.1f}×",
        }


def folds(run_of: RunOf) -> Table:
    """The recorded run's time, beside the paper's way for the same epochs, from timed steps."""
    metrics = json.loads((run_of("persian") / "metrics.json").read_bytes())
    config = Config.load(run_of("persian") / "config.json")
    plan = make_plan(read_corpus(metrics["corpus"]), config, needs_test=True)
    batches = _batches(plan)
    contenders = {"paper": partial(papers_way.trainer, plan.encoder, config.head, fine_tune=False)}
    with started(contenders) as turn:
        step = median(race(turn, [{"paper": ("learn", [batch])} for batch in batches[:6]])["paper"])
    fits = zip([plan.final, *plan.folds], [metrics["saved_model"], *metrics["folds"]], strict=True)
    texts = sum(len(split.train) * len(record["epochs"]) for split, record in fits)
    estimate = step * texts / plan.config.batch_size
    yield {
        "Encoder": metrics["encoder"],
        "Ours, minutes": round(metrics["seconds"] / 60, 1),
        "The paper's way, seconds a step": round(step, 2),
        "The paper's way, minutes (estimate)": round(estimate / 60),
        "Ratio": f"{estimate / metrics['seconds']:.1f}×",
    }
