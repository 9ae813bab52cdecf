"""Cuts a trained encoder's layers to a third of their work. It must then be trained again.

Each layer keeps its most useful attention heads and feed-forward units.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from keras_offmask.errors import OffmaskError
from keras_offmask.models.bert import KEPT_HEADS, BertEncoder
from keras_offmask.models.encoders import Encoder
from keras_offmask.preprocessing.batches import Row, as_inputs, scoring_batches

HEADS_SHARE, UNITS_SHARE = 0.5, 0.25
# A slim model has too few weights to learn its rows by heart, so dropout would only hold it back.
NO_DROPOUT = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
# Holds the refitted weights near the old ones, as a share of the inputs' mean variance.
RIDGE = 0.01


def slimmed(encoder: Encoder, rows: Sequence[Row], pad_id: int) -> BertEncoder:
    """Return a slim copy. `rows` are a sample of texts, which show what each part does."""
    if not isinstance(encoder, BertEncoder) or KEPT_HEADS in encoder.architecture:
        raise OffmaskError("--slim needs a model with a BERT that is not slim already.")
    config = encoder.bert.config
    heads = max(1, round(HEADS_SHARE * config.num_attention_heads))
    units = max(1, round(UNITS_SHARE * config.intermediate_size))
    changes = NO_DROPOUT | {KEPT_HEADS: heads, "intermediate_size": units}
    slim = BertEncoder(encoder.architecture | changes, encoder.reads)
    for new, old in zip(slim.weights, encoder.weights, strict=True):
        if new.shape == old.shape:
            new.assign(old)

    blocks = (x.bert.bert.encoder.layer for x in (slim, encoder))
    for new, old, (attended, expanded) in zip(*blocks, _seen(encoder, rows, pad_id), strict=True):
        joining = _Projection.of(attended, *old.attention.dense_output.dense.get_weights())
        kept = joining.best_groups(config.num_attention_heads, heads)
        weights = old.attention.self_attention.get_weights()
        new.attention.self_attention.set_weights([x[..., kept] for x in weights])
        new.attention.dense_output.dense.set_weights(joining.refitted(kept))

        joining = _Projection.of(expanded, *old.bert_output.dense.get_weights())
        kept = joining.strongest(units)
        new.intermediate.set_weights([x[..., kept] for x in old.intermediate.get_weights()])
        new.bert_output.dense.set_weights(joining.refitted(kept))
    return slim


def _seen(encoder: BertEncoder, rows: Sequence[Row], pad_id: int) -> list[list[np.ndarray]]:
    """For each layer, return its heads' outputs and its units' outputs, as [real tokens, width]."""
    by_batch = []
    for batch in scoring_batches(rows, 2048):
        inputs = as_inputs([rows[place] for place in batch], pad_id)
        inner: list = []
        encoder.call([inputs["input_ids"], inputs["attention_mask"]], inner=inner)
        is_real = inputs["input_ids"] != pad_id
        by_batch.append([x.numpy()[is_real[:, : x.shape[1]]] for x in inner])
    joined = [np.concatenate(parts) for parts in zip(*by_batch, strict=True)]
    return [joined[start : start + 2] for start in range(0, len(joined), 2)]


@dataclass(frozen=True)
class _Projection:
    """A dense layer that is to do with fewer inputs, and how those inputs vary."""

    mean: np.ndarray
    covariance: np.ndarray
    kernel: np.ndarray
    bias: np.ndarray

    @classmethod
    def of(cls, inputs: np.ndarray, kernel: np.ndarray, bias: np.ndarray) -> _Projection:
        return cls(inputs.mean(axis=0), np.cov(inputs.T, dtype=np.float32), kernel, bias)

    def refitted(self, kept: np.ndarray) -> list[np.ndarray]:
        """Fit a kernel and a bias by least squares, so that the kept inputs stand in for all."""
        ridge = RIDGE * self.covariance.diagonal()[kept].mean()
        kernel = np.linalg.solve(
            self.covariance[np.ix_(kept, kept)] + ridge * np.eye(len(kept), dtype=np.float32),
            self.covariance[kept] @ self.kernel + ridge * self.kernel[kept],
        )
        return [kernel, self.bias + self.mean @ self.kernel - self.mean[kept] @ kernel]

    def strongest(self, count: int) -> np.ndarray:
        """Return the inputs that move the output most."""
        return np.argsort(-self.covariance.diagonal() * np.square(self.kernel).sum(axis=1))[:count]

    def best_groups(self, groups: int, count: int) -> np.ndarray:
        """Return the inputs of `count` of the equal `groups`, dropping the least missed in turn."""

        def explained(chosen: Sequence[np.ndarray]) -> float:
            kept = np.concatenate(chosen)
            return (self.refitted(kept)[0] * (self.covariance[kept] @ self.kernel)).sum()

        left: Sequence[np.ndarray] = np.split(np.arange(len(self.mean)), groups)
        while len(left) > count:
            left = max(combinations(left, len(left) - 1), key=explained)
        return np.concatenate(left)
