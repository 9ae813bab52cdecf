"""Writes a trained model's folder, which `storage` checks and `classifier` reads."""

from dataclasses import asdict
from pathlib import Path

import numpy as np

from keras_offmask.corpora import CORPORA
from keras_offmask.pretrained import RELEASES
from keras_offmask.saving import save_network
from keras_offmask.seen_texts import remember
from keras_offmask.staging import staged
from keras_offmask.storage import FLOAT_GRAPH, SEEN_TEXTS, TERMS, Meta, graph_file
from keras_offmask.training.fit import Fit
from keras_offmask.training.plan import Plan
from keras_offmask.training.precision import Serving


def save_model(fit: Fit, serving: Serving, plan: Plan, destination: Path) -> None:
    with staged(destination) as folder:
        served = {graph_file(serving.engine.precision): serving.engine.graph}
        save_network(fit.network, served | {FLOAT_GRAPH: serving.float_graph}, folder)
        fit.preprocessor.save(folder)
        seen = [plan.final.train, plan.final.validation]
        seen += plan.score_rows if plan.config.mask != "plain" else []
        (folder / SEEN_TEXTS).write_bytes(remember(np.concatenate([rows["key"] for rows in seen])))
        (folder / TERMS).write_text(_terms(plan), encoding="utf-8")
        Meta(
            labels=list(plan.corpus.labels),
            decision=asdict(serving.outputs.main),
            corpus=plan.corpus.trained_on or plan.corpus.name,
            encoder=plan.pretrained.name,
            architecture=fit.network.encoder.architecture,
            precision=serving.engine.precision,
            notices=plan.notices,
            subtask=plan.corpus.subtask,
            finer_decisions=[asdict(choice) for choice in serving.outputs.finer],
            encoder_revision=plan.pretrained.revision,
        ).save(folder)


def _terms(plan: Plan) -> str:
    """The terms of everything that the model learned from, which may bind whoever uses it."""
    encoder, corpus = plan.pretrained, plan.corpus.trained_on or plan.corpus.name
    unknown = "Its terms are not known to keras-offmask."
    licence = f"{RELEASES[encoder.name].licence}." if encoder.name in RELEASES else unknown
    commit = f", commit {encoder.revision}" if encoder.revision else ""
    lines = [f"Encoder {encoder.name}{commit}: {licence}"]
    uses = dict.fromkeys(plan.config.score_corpora or (), "Token scores fitted on")
    for name, use in ({corpus: "Trained on"} | uses).items():
        lines.append(f"{use} {name}: {CORPORA[name].terms if name in CORPORA else unknown}")
    return "\n".join(["This model was made from the following.", "", *lines, ""])
