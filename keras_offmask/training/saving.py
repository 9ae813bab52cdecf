"""Writes a trained model's folder, which `storage` checks and `classifier` reads."""

from dataclasses import asdict
from pathlib import Path

from keras_offmask.hardware import openvino
from keras_offmask.staging import staged
from keras_offmask.storage import FLOAT_GRAPH, WEIGHTS, Meta, graph_file
from keras_offmask.training.fit import Fit
from keras_offmask.training.plan import Plan
from keras_offmask.training.precision import Serving


def save_model(fit: Fit, serving: Serving, plan: Plan, destination: Path) -> None:
    with staged(destination) as folder:
        (folder / FLOAT_GRAPH).parent.mkdir(parents=True)
        fit.preprocessor.save(folder)
        fit.network.save_weights(folder / WEIGHTS)
        openvino.save_model(serving.float_graph, folder / FLOAT_GRAPH, compress_to_fp16=False)
        if (served := graph_file(serving.engine.precision)) != FLOAT_GRAPH:
            openvino.save_model(serving.engine.graph, folder / served, compress_to_fp16=False)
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
        ).save(folder)
