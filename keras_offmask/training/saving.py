"""Writes a trained model's folder, which `open_model` checks and `Classifier` reads."""

from dataclasses import asdict
from pathlib import Path

import numpy as np

from keras_offmask.corpora.public import CORPORA
from keras_offmask.inference.cascade import Scorer
from keras_offmask.models.pretrained import LICENCES
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.runtime.conversion import save_network
from keras_offmask.storage.model_folder import FLOAT_GRAPH, SEEN_TEXTS, TERMS, Meta, graph_file
from keras_offmask.storage.seen_texts import remember
from keras_offmask.storage.validation_rows import write_validation
from keras_offmask.support.files import staged
from keras_offmask.training.fitting.fit import Fit
from keras_offmask.training.plan import Plan


def save_model(
    fit: Fit, scorer: Scorer, outputs: Outputs, logits: np.ndarray, plan: Plan, destination: Path
) -> None:
    """`logits` are those of the validation rows, from which `calibrate` can choose a cut-off."""
    engine = scorer.engine
    config, corpus = plan.config, plan.corpus
    with staged(destination) as folder:
        graphs = {graph_file(engine.precision): engine.graph, FLOAT_GRAPH: scorer.exact.graph}
        save_network(fit.network, graphs, folder)
        fit.preprocessor.save(folder)
        seen = [plan.final.train, plan.final.validation]
        seen += plan.score_rows if config.mask != "plain" else []
        (folder / SEEN_TEXTS).write_bytes(remember(np.concatenate([rows["key"] for rows in seen])))
        for number, earlier in enumerate(plan.start.model.memory.filters if plan.start else (), 1):
            (folder / f"{number}-{SEEN_TEXTS}").write_bytes(earlier)
        write_validation(outputs.split(logits)[0], fit.validation_truth[:, 0], folder)
        (folder / TERMS).write_text(_terms(plan), encoding="utf-8")
        split = {
            name: x for name, x in config.changes().items() if name.startswith(("solid", "seed"))
        }
        Meta(
            outputs=list(map(asdict, outputs)),
            attributes=asdict(outputs.attributes),
            corpus=corpus.trained_on or corpus.name,
            encoder=plan.encoder.name,
            encoder_revision=plan.encoder.revision,
            architecture=dict(fit.network.encoder.architecture),  # Keras has wrapped it.
            precision=engine.precision,
            notices=[str(notice) for notice in plan.notices if notice.is_saved],
            stack=fit.network.stack and fit.network.stack.kind,
            gate=asdict(scorer.gate) if scorer.gate else None,
            recheck=scorer.recheck,
            corpus_settings=split if corpus.name == "solid" else {},
        ).save(folder)


def _terms(plan: Plan) -> str:
    """List the terms of everything that the model learned from, which may bind whoever uses it."""
    encoder, corpus = plan.encoder, plan.corpus.trained_on or plan.corpus.name
    unknown = "Its terms are not known to keras-offmask."
    licence = f"{LICENCES[encoder.name]}." if encoder.name in LICENCES else unknown
    commit = f", commit {encoder.revision}" if encoder.revision else ""
    lines = [f"Encoder {encoder.name}{commit}: {licence}"]
    if plan.start and TERMS in (start := plan.start.model).meta.checksums:
        lines = start.meta.read(start.folder, TERMS).decode().splitlines()[2:]
    lines += [f"Trained on {name}: {terms}" for name, terms in plan.corpus.sources.items()]
    uses = dict.fromkeys(plan.config.score_corpora or (), "Token scores fitted on")
    for name, use in (uses if plan.corpus.sources else {corpus: "Trained on"} | uses).items():
        lines.append(f"{use} {name}: {CORPORA[name].terms if name in CORPORA else unknown}")
    return "\n".join(["This model was made from the following.", "", *dict.fromkeys(lines), ""])
