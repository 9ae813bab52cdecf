"""The signature `text`: all of `predict` as one graph of TensorFlow's core operations."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from keras_offmask.exporting import flat, pooling
from keras_offmask.exporting.cleaner import CLEANERS
from keras_offmask.exporting.masks import MASKS, as_inputs
from keras_offmask.exporting.reading import Texts, read, stored_tokenizer
from keras_offmask.exporting.tokenizer import why_unsupported
from keras_offmask.exporting.windows import Spans, windows, worst_passages
from keras_offmask.models.backend import tf
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.preprocessing.spans import SHORTEST_HIDING_TEXT, clear_cutoff

# The encoder takes so many rows at a time, which bounds its memory for any text.
BATCH_ROWS = 32

# From `input_ids` and `attention_mask` to all the probabilities, side by side.
RowScorer = Callable[[tf.Tensor, tf.Tensor], tf.Tensor]


def why_impossible(preprocessor: Preprocessor, folder: Path) -> str | None:
    config = preprocessor.config
    if config.mask not in MASKS:
        return f"its mask, {config.mask}, is a Python function"
    if config.language not in CLEANERS:
        return f"the cleaning of {config.language} has no graph"
    return why_unsupported(stored_tokenizer(folder))


def text_signature(
    score: RowScorer,
    outputs: Outputs,
    preprocessor: Preprocessor,
    folder: Path,
    second_look: bool,
) -> Any:
    """The preprocessor has been saved in `folder`."""

    def scored(texts: Texts, spans: Spans) -> tf.Tensor:
        """Rows of similar length share a batch."""
        order = tf.argsort(spans.ends - spans.starts)

        def step(first: tf.Tensor, found: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            rows = order[first : first + BATCH_ROWS]
            starts, ends = tf.gather(spans.starts, rows), tf.gather(spans.ends, rows)
            own = score(*as_inputs(texts, starts, ends, preprocessor))
            return first + BATCH_ROWS, flat.updated(found, rows, own)

        start = tf.constant(0), tf.zeros([tf.size(order), outputs.width])
        return tf.while_loop(
            lambda first, _: first < tf.size(order), step, start, parallel_iterations=1
        )[1]

    def looked_again(texts: Texts, found: tf.Tensor) -> tf.Tensor:
        cutoff = outputs[0].rule.cutoff or 0.5
        can_hide = texts.ends - texts.starts > SHORTEST_HIDING_TEXT
        passed = flat.places((pooling.offence(found, outputs) < cutoff) & can_hide)
        spans = worst_passages(texts, passed, preprocessor.config, context=0)
        again = pooling.pool(
            scored(texts, spans),
            flat.count_up_to(passed, spans.owners) - 1,
            tf.zeros_like(passed, tf.bool),
            outputs.without_window_penalty(),
        )
        is_clear = pooling.offence(again, outputs) >= clear_cutoff(cutoff)
        return flat.updated(found, *flat.kept(is_clear, passed, again))

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string, "text")], autograph=False)
    def answers(text: tf.Tensor) -> dict[str, tf.Tensor]:
        texts = read(text, preprocessor, folder)
        spans = windows(texts, preprocessor.config)
        is_empty = tf.equal(texts.starts, texts.ends)
        found = pooling.pool(scored(texts, spans), spans.owners, is_empty, outputs)
        if second_look:
            found = looked_again(texts, found)
        return (
            pooling.probability_columns(found, outputs)
            | pooling.offence_columns(found, outputs)
            | pooling.prediction_columns(found, outputs)
        )

    return answers
