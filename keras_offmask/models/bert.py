"""The one place that loads and runs BERT.

B is the batch size, T the number of tokens and H the hidden size.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from keras_offmask.errors import OffmaskError
from keras_offmask.models import quick_layers
from keras_offmask.models.backend import keras, saveable, tf
from keras_offmask.models.encoders import Encoder
from keras_offmask.storage.weights import is_table

# isort: split
from safetensors import SafetensorError
from safetensors.numpy import load_file
from transformers import BertConfig, TFBertModel
from transformers.modeling_tf_pytorch_utils import load_pytorch_state_dict_in_tf2_model
from transformers.modeling_tf_utils import load_tf_weights_from_h5

KEPT_HEADS = "kept_attention_heads"
INPUT_SIGNATURE = [
    tf.TensorSpec([None, None], tf.int32, "input_ids"),
    # Not int32, which would silently turn equation 5 into the plain mask.
    tf.TensorSpec([None, None], tf.float32, "attention_mask"),
]


def model_inputs() -> dict[str, tf.Tensor]:
    return {
        spec.name: keras.Input([None], dtype=spec.dtype, name=spec.name) for spec in INPUT_SIGNATURE
    }


@saveable
class BertEncoder(Encoder):
    """Runs a TFBertModel's layers one by one, so that it can start or stop part-way.

    `reads` is what the head needs: "cls" or "pooled" [B, H], "sequence" [B, T, H] or
    "last_four" [B, T, 4, H]. A slim encoder's `architecture` also says how many heads it keeps.
    """

    def __init__(self, architecture: dict[str, Any], reads: str) -> None:
        super().__init__(architecture)
        self.reads = reads
        config = BertConfig(**architecture)
        self.depth = config.num_hidden_layers
        self.bert: Any = TFBertModel(
            config, add_pooling_layer=reads == "pooled", name="tf_bert_model"
        )
        for block in self.bert.bert.encoder.layer:
            quick_layers.install(block)
            if KEPT_HEADS in architecture:
                _keep_heads(block.attention, architecture[KEPT_HEADS])
        self.bert.build_in_name_scope()

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"reads": self.reads}

    def load_pretrained(self, folder: Path, kept_ids: Sequence[int] | None = None) -> None:
        """Read every weight from a checkpoint. One that is missing is an error, never random.

        Of the table of words, only the rows `kept_ids` are read, if they are given.
        """
        try:
            if (folder / "model.safetensors").exists():
                weights = self._as_bert(load_file(folder / "model.safetensors"))
                for name in filter(is_table, weights) if kept_ids else ():
                    weights[name] = weights[name][kept_ids]
                load_pytorch_state_dict_in_tf2_model(self.bert, weights, tf_inputs={})
            else:
                missing, _, _ = load_tf_weights_from_h5(self.bert, folder / "tf_model.h5")
                if missing:
                    raise ValueError(f"{sorted(missing)[0]} not found")
        except (AttributeError, OSError, SafetensorError, ValueError) as error:
            hint = " The head cls_dense needs no pooler." if "pooler" in str(error) else ""
            raise OffmaskError(
                f"Cannot read the encoder's weights in {folder}: {error}.{hint}"
            ) from None

    def _as_bert(self, weights: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        """Give RoBERTa's weights BERT's names, and drop the positions that it never uses."""
        used = slice(-self.bert.config.max_position_embeddings, None)
        return {
            name.replace("roberta.", "bert."): array[used] if "position_emb" in name else array
            for name, array in weights.items()
        }

    def word_embeddings(self) -> np.ndarray:
        return self.bert.bert.embeddings.weight.numpy()

    def tune_only(self, top_layers: int | None) -> None:
        layers = 0 if top_layers is None else max(0, self.depth - top_layers)
        if layers == self.depth:
            self.bert.trainable = False
        elif layers or top_layers == self.depth:
            for part in self.bert.bert.embeddings, *self.bert.bert.encoder.layer[:layers]:
                part.trainable = False
        # A head on the last four layers needs the cut to lie below all of them, or above.
        is_among_four = self.reads == "last_four" and layers < self.depth
        self.cut = max(0, min(layers, self.depth - 3)) if is_among_four else layers

    def frozen_part(self) -> keras.Model:
        """The layers below the cut. Their output never changes, so it can be cached."""
        inputs = model_inputs()
        stop = None if self.cut == self.depth else self.cut
        return keras.Model(inputs, self([inputs["input_ids"], inputs["attention_mask"]], stop=stop))

    def resume(self, features: tf.Tensor, mask: tf.Tensor) -> tf.Tensor:
        """Go on from the output of `frozen_part` to what the head reads."""
        return features if self.cut == self.depth else self([features, mask], start=self.cut)

    def call(
        self,
        inputs: list[tf.Tensor],
        start: int = 0,
        stop: int | None = None,
        training: bool = False,
        inner: list[tf.Tensor] | None = None,
    ) -> tf.Tensor:
        """Take [input ids, mask], or [states after `start` layers, mask].

        Return the states after `stop` layers or, without `stop`, what the head reads.
        `inner` collects the outputs of each layer's attention heads and feed-forward units.
        """
        states, mask = inputs
        bert = self.bert.bert
        if start == 0:
            states = bert.embeddings(states, training=training and bert.embeddings.trainable)
        # Equation 4, less each row's maximum. Softmax ignores that shift, and without it
        # a bias of 8,000 would round away the attention logits that it is added to.
        bias = 10000 * (mask - tf.reduce_max(mask, axis=1, keepdims=True))[:, None, None, :]

        history = [states]
        for depth, block in list(enumerate(bert.encoder.layer, 1))[start:stop]:
            only_cls = depth == self.depth and self.reads in ("cls", "pooled")
            queries = states[:, :1] if only_cls else states
            states, *parts = _run(block, queries, states, bias, training and block.trainable)
            history.append(states)
            if inner is not None:
                inner.extend(parts)

        if stop is not None or self.reads == "sequence":
            return states
        if self.reads == "last_four":
            return tf.stack(history[-4:], axis=2)
        return bert.pooler(states) if self.reads == "pooled" else states[:, 0]


def _keep_heads(attention: keras.layers.Layer, count: int) -> None:
    """Narrow a TFBertAttention that is not built yet. transformers can do so only in PyTorch."""
    heads = attention.self_attention
    heads.num_attention_heads, heads.all_head_size = count, count * heads.attention_head_size
    heads.query.units = heads.key.units = heads.value.units = heads.all_head_size
    attention.dense_output.dense.input_width = heads.all_head_size


def _run(
    block: keras.layers.Layer,
    queries: tf.Tensor,
    states: tf.Tensor,
    bias: tf.Tensor,
    training: bool,
) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """One TFBertLayer for the positions in `queries`, which attend to all of `states`.

    Return its output, and those of its attention heads and of its feed-forward units.
    """
    # Quantisation finds layers by their names, and these would otherwise end like the last one's.
    with tf.name_scope("attention"):
        (heads,) = block.attention.self_attention(
            queries,
            attention_mask=None,
            head_mask=None,
            encoder_hidden_states=states,
            encoder_attention_mask=bias,
            past_key_value=None,
            output_attentions=False,
            training=training,
        )
        attended = block.attention.dense_output(heads, input_tensor=queries, training=training)
    expanded = block.intermediate(attended, training=training)
    return block.bert_output(expanded, input_tensor=attended, training=training), heads, expanded
