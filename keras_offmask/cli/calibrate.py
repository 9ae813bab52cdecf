"""Gives a model a new cut-off."""

from typing import Any

import pandas as pd

from keras_offmask.corpora.own_labels import own_file
from keras_offmask.errors import OffmaskError
from keras_offmask.inference import recalibration
from keras_offmask.inference.ready import load
from keras_offmask.support.progress import log
from keras_offmask.tables import open_table


def calibrate(
    model: str,
    file: str | None = None,
    out: str | None = None,
    allow: str | None = None,
    offensive_labels: tuple[str, ...] = (),
    **flags: Any,
) -> None:
    if not out:
        raise OffmaskError("Give --out a new folder. The model itself is never changed.")
    columns = {name: flags.pop(name, None) for name in ("text_column", "label_column", "encoding")}
    opened, rows, terms = load(model), None, []
    if file is not None:
        known = opened.labels, opened.offensive_labels
        rows = own_file(file, opened.subtask, known, offensive=offensive_labels, **columns)
    if allow is not None:
        table = open_table(allow)
        terms = pd.concat(table.chunks())[table.text_column].dropna().tolist()
    recalibration.calibrate(opened, rows, allow=terms, out=out, **flags)
    log.info(f"The new model is in {out}.")
