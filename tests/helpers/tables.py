import io
import sys

import pandas as pd

from keras_offmask.tables import open_table


def saved(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def piped(monkeypatch, content):
    stream = io.BytesIO(content.encode())
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    return stream


def rows_of(source, **options):
    """The header, then every row."""
    table = open_table(source, **options)
    return [table.columns, *pd.concat(table.chunks()).to_numpy().tolist()]
