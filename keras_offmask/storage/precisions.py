"""The number formats that a model can be served in."""

from typing import NamedTuple


class Precision(NamedTuple):
    weight_bits: int | None = None  # Of integer weights.
    keeps_last_products: bool = False  # In floats, as their inputs have outliers.
    # Integers run beside float32, so that every processor computes what was checked at saving.
    uses_bfloat16: bool = False


PRECISIONS = {
    "float32": Precision(),
    "bfloat16": Precision(uses_bfloat16=True),
    "int8": Precision(8),
    "int8-mixed": Precision(8, keeps_last_products=True),
    "int7": Precision(7),
    "int7-mixed": Precision(7, keeps_last_products=True),
}
