"""From the answers for windows to those for texts: `Outputs.pool` and `answers` as a graph.

The Keras model gives calibrated probabilities, so they are first turned back into logits.
"""

from math import log
from typing import Any

import numpy as np

from keras_offmask.exporting import flat
from keras_offmask.models.backend import tf
from keras_offmask.outputs.outputs import Output, Outputs
from keras_offmask.outputs.rules import MOST_PENALTY, NEVER

TINY = float(np.finfo(np.float32).tiny)


def pool(found: tf.Tensor, owners: tf.Tensor, is_empty: tf.Tensor, outputs: Outputs) -> tf.Tensor:
    """Turn [windows, width] of probabilities into [texts, width]."""
    texts, is_empty = tf.size(is_empty), tf.expand_dims(is_empty, 1)
    counts = tf.cast(tf.expand_dims(flat.counts(owners, texts), 1), tf.float32)
    pooled = []
    speakers: dict[str, tf.Tensor] = {}  # For each output, the window that speaks for each text.
    for output, own in zip(outputs, outputs.split(found), strict=True):
        rule, bias = output.rule, tf.constant(output.rule.bias, tf.float32)
        logits = (tf.math.log(tf.maximum(own, TINY)) - bias) / rule.scale
        if output.parent:
            speakers[output.name] = speakers[output.parent[0]]
            logits = tf.gather(logits, speakers[output.name])
        elif harmless := rule.harmless_classes:
            odds = tf.reduce_logsumexp(logits[:, harmless:], 1)
            odds -= tf.reduce_logsumexp(logits[:, :harmless], 1)
            speakers[output.name] = flat.best_of_each(odds, owners, texts)
            penalties = tf.minimum(rule.window_penalty * tf.math.log(counts) / log(2), MOST_PENALTY)
            offends = (np.arange(len(output.labels)) >= harmless).astype(np.float32)
            logits = tf.gather(logits, speakers[output.name])
            logits += tf.where(is_empty, NEVER, -penalties) * offends
        else:
            speakers[output.name] = flat.best_of_each(tf.zeros_like(owners), owners, texts)
            logits = tf.math.unsorted_segment_sum(logits, owners, texts) / counts
        pooled.append(tf.nn.softmax(logits * rule.scale + bias))
    highest = tf.math.unsorted_segment_max(outputs.of_attributes(found), owners, texts)
    return tf.concat([*pooled, tf.where(is_empty, 0.0, highest)], 1)


def offence(found: tf.Tensor, outputs: Outputs) -> Any:
    return outputs[0].rule.offence([found[:, place] for place in range(outputs.sizes[0])])


def probability_columns(found: tf.Tensor, outputs: Outputs) -> dict[str, tf.Tensor]:
    pairs, attributes = zip(outputs, outputs.split(found), strict=True), outputs.attributes
    return {output.column("probabilities"): own for output, own in pairs} | {
        name: found[:, place]
        for place, name in enumerate(attributes.probability_columns, sum(outputs.sizes))
    }


def offence_columns(found: tf.Tensor, outputs: Outputs) -> dict[str, tf.Tensor]:
    if not outputs[0].judges_offence:
        return {}
    total = offence(found, outputs)
    return {"p_offensive": total, "is_offensive": total >= outputs[0].rule.cutoff}


def prediction_columns(found: tf.Tensor, outputs: Outputs) -> dict[str, tf.Tensor]:
    """A label is empty where its parent's rules it out."""
    labels: dict[str, tf.Tensor] = {}
    for output, own in zip(outputs, outputs.split(found), strict=True):
        chosen = tf.gather(output.labels, _classes(own, output))
        if output.parent:
            chosen = tf.where(tf.equal(labels[output.parent[0]], output.parent[1]), chosen, "")
        labels[output.name] = chosen
    return {output.column("prediction"): labels[output.name] for output in outputs}


def _classes(probabilities: tf.Tensor, output: Output) -> tf.Tensor:
    rule: Any = output.rule
    if not (harmless := rule.harmless_classes):
        return tf.argmax(probabilities * tf.constant(rule.weights, tf.float32), 1)
    return tf.where(
        offence(probabilities, Outputs([output])) >= rule.cutoff,
        tf.argmax(probabilities[:, harmless:], 1) + harmless,
        tf.argmax(probabilities[:, :harmless], 1),
    )
