"""Training as the paper describes it: a stock TFBertModel, padded to 64, run in every epoch."""

import os
from collections.abc import Callable, Sequence

import numpy as np

from keras_offmask.models.pretrained import Pretrained
from keras_offmask.preprocessing.batches import as_inputs


def trainer(pretrained: Pretrained, head: str, fine_tune: bool) -> Callable[[tuple], None]:
    """Takes the jobs of `pytorch_peers.tuned_trainer`. Random weights cost as much as real ones."""
    os.environ["TF_NUM_INTEROP_THREADS"] = "0"  # TensorFlow's own default.
    from keras_offmask.models.backend import keras, tf
    from keras_offmask.models.bert import BertConfig, TFBertModel, model_inputs
    from keras_offmask.models.heads import HEADS

    bert = TFBertModel(BertConfig(**pretrained.architecture, output_hidden_states=True))
    bert.trainable = fine_tune
    inputs = model_inputs()
    outputs = bert(inputs, training=fine_tune)
    is_pooled = HEADS[head].reads == "pooled"
    encoded = outputs.pooler_output if is_pooled else tf.stack(outputs.hidden_states[-4:], axis=2)
    summary = HEADS[head].factory(encoded, tf.not_equal(inputs["input_ids"], 0))
    model = keras.Model(inputs, keras.layers.Dense(2, activation="softmax")(summary))
    model.compile(keras.optimizers.Adam(1e-5), "sparse_categorical_crossentropy")

    def learn(batches: Sequence[tuple]) -> None:
        for rows, classes, _ in batches:
            arrays = as_inputs(rows, pad_id=0).items()
            padded = {name: np.pad(x, [(0, 0), (0, 64 - x.shape[1])]) for name, x in arrays}
            model.train_on_batch(padded, classes)

    return lambda job: learn(job[1])
