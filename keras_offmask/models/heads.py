"""A factory for each head: from what the encoder gives to the input of the final dense layer.

`present` is [B, T] and true on real tokens. It comes from the token ids, never from the attention
mask, which also zeroes real tokens. Imports are local so that listing the heads needs no
TensorFlow.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from keras_offmask.support.own_functions import Choices

if TYPE_CHECKING:
    from tensorflow import Tensor


def nuli(pooled: Tensor, present: Tensor) -> Tensor:
    from tf_keras.layers import Dropout

    return Dropout(0.1)(pooled)


def kungfupanda(sequence: Tensor, present: Tensor) -> Tensor:
    from tf_keras.layers import LSTM, Bidirectional, Dense, Dropout

    final_states = Bidirectional(LSTM(300))(sequence, mask=present)
    return Dense(300, activation="relu")(Dropout(0.1)(final_states))


def kuisail(last_four: Tensor, present: Tensor) -> Tensor:
    from tf_keras.layers import Concatenate, Conv1D, Dropout, Reshape

    from keras_offmask.models.layers import max_over_tokens, zero_padding

    # A full-width kernel over four channels is a 1-D kernel over the four layers side by side.
    layers, width = last_four.shape[2:]
    tokens = zero_padding(Reshape([-1, layers * width])(last_four), present)
    grams = [Conv1D(32, size, padding="same", activation="relu")(tokens) for size in range(1, 6)]
    return Dropout(0.1)(max_over_tokens(Concatenate()(grams), present))


def bilstm(sequence: Tensor, present: Tensor) -> Tensor:
    from tf_keras.layers import LSTM, Bidirectional, Dropout

    return Bidirectional(LSTM(32))(Dropout(0.5)(sequence), mask=present)


def bigru(sequence: Tensor, present: Tensor) -> Tensor:
    from tf_keras.layers import GRU, Bidirectional, Dropout

    return Bidirectional(GRU(32))(Dropout(0.5)(sequence), mask=present)


def cnn_bilstm(sequence: Tensor, present: Tensor) -> Tensor:
    from tf_keras.layers import LSTM, Bidirectional, Conv1D, Dense, MaxPooling1D

    from keras_offmask.models.layers import batch_norm, zero_padding

    grams = Conv1D(256, 5, padding="same", activation="relu")(zero_padding(sequence, present))
    pairs = MaxPooling1D(2, padding="same")(zero_padding(grams, present))
    present = present[:, ::2]
    final_states = Bidirectional(LSTM(32))(batch_norm(pairs, present), mask=present)
    return Dense(16, activation="relu")(batch_norm(final_states))


def cnn2d(last_four: Tensor, present: Tensor) -> Tensor:
    from tf_keras.layers import Conv2D, Flatten

    from keras_offmask.models.layers import batch_norm, max_over_tokens, zero_padding

    grid = last_four  # Tokens by layers, with the hidden features as channels.
    for filters, size in (32, 3), (64, 4), (256, 5):
        grid = Conv2D(filters, size, padding="same", activation="relu")(zero_padding(grid, present))
        grid = batch_norm(grid, present)
    return Flatten()(max_over_tokens(grid, present))


def fasttext_bilstm(vectors: Tensor, present: Tensor) -> Tensor:
    from tf_keras.layers import Bidirectional, Dense, Dropout

    from keras_offmask.models.layers import ConvertibleLSTM, max_over_tokens

    lstm = Bidirectional(ConvertibleLSTM(100, recurrent_dropout=0.1, return_sequences=True))
    pooled = max_over_tokens(Dropout(0.25)(lstm(vectors, mask=present)), present)
    return Dropout(0.25)(Dense(100, activation="relu")(pooled))


def cls_dense(cls: Tensor, present: Tensor) -> Tensor:
    return cls


def mean_dense(sequence: Tensor, present: Tensor) -> Tensor:
    from tf_keras.layers import Dropout, GlobalAveragePooling1D

    return Dropout(0.1)(GlobalAveragePooling1D()(sequence, mask=present))


class Head(NamedTuple):
    factory: Callable[[Tensor, Tensor], Tensor]
    reads: str  # "words", which are fastText's, or one of the outputs of `BertEncoder`.
    frozen_learning_rate: float = 1e-3
    tuned_learning_rate: float = 1e-5
    fine_tune: bool | None = None  # None leaves it to the language.
    batch_size: int = 64
    has_sigmoid: bool = False  # Two classes get one output unit, as in the second paper.


BUILT_IN = {
    "nuli": Head(nuli, "pooled"),
    "kungfupanda": Head(kungfupanda, "sequence"),
    "kuisail": Head(kuisail, "last_four", 2e-5),
    "bilstm": Head(bilstm, "sequence", 3e-4),
    "bigru": Head(bigru, "sequence"),
    "cnn_bilstm": Head(cnn_bilstm, "sequence"),
    "cnn2d": Head(cnn2d, "last_four"),
    "fasttext_bilstm": Head(
        fasttext_bilstm, "words", tuned_learning_rate=1e-3, fine_tune=False, has_sigmoid=True
    ),
    "cls_dense": Head(
        cls_dense,
        "cls",
        tuned_learning_rate=2e-5,
        fine_tune=True,
        batch_size=32,
        has_sigmoid=True,
    ),
    "mean_dense": Head(mean_dense, "sequence"),
}
# A user's bare function reads every token's last state.
HEADS = Choices("head", lambda x: x if isinstance(x, Head) else Head(x, "sequence"), BUILT_IN)
ALIASES = {"dense": "nuli"}
