"""An encoder's graph in small integers, with fixed scales so that no batch changes a result."""

import io
import logging
from collections.abc import Sequence
from contextlib import redirect_stdout

from keras_offmask.preprocessing.batches import Row, scoring_batches
from keras_offmask.runtime.engine import engine_inputs
from keras_offmask.storage.precisions import PRECISIONS
from keras_offmask.support.hardware import openvino

CALIBRATION_ROWS = 64
# Rounding these would add error and save no time.
ALWAYS_FLOAT = [".*/embeddings/.*", ".*/pooler/.*"]
LAST_PRODUCTS = ".*/encoder/output/dense/.*"
# How much of the activations' range moves into the weights. NNCF's 0.95 suits BERT less well.
SMOOTHING = 0.75


def quantise(
    encoder: openvino.Model, precision: str, rows: Sequence[Row], pad_id: int
) -> openvino.Model:
    import nncf

    nncf.set_log_level(logging.ERROR)
    batches = [[rows[i] for i in batch] for batch in scoring_batches(rows, 256)]
    kept = ALWAYS_FLOAT + ([LAST_PRODUCTS] if PRECISIONS[precision].keeps_last_products else [])
    has_seven_bits = PRECISIONS[precision].weight_bits == 7
    advanced = nncf.AdvancedQuantizationParameters(
        overflow_fix=nncf.OverflowFix.ENABLE if has_seven_bits else nncf.OverflowFix.DISABLE,
        smooth_quant_alphas=nncf.AdvancedSmoothQuantParameters(matmul=SMOOTHING),
    )
    with redirect_stdout(io.StringIO()):  # NNCF draws its progress where results belong.
        return nncf.quantize(
            encoder,
            nncf.Dataset([engine_inputs(batch, pad_id) for batch in batches]),
            model_type=nncf.ModelType.TRANSFORMER,
            subset_size=len(batches),
            ignored_scope=nncf.Scope(patterns=kept, validate=False),
            advanced_parameters=advanced,
        )
