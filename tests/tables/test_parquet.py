import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from keras_offmask.errors import OffmaskError
from keras_offmask.tables import open_table, write_table
from tests.helpers.tables import saved


def test_types_pass_through_unchanged(tmp_path):
    table = pa.table(
        {
            "text": ["a", None],
            "id": [2**62 + 1, None],
            "votes": pa.array([1, 2], pa.int8()),
            "tags": [["x"], []],
            "user": [{"name": "n"}, None],
            "at": pa.array([1, None], pa.timestamp("ns", "UTC")),
            "kind": pa.array(["x", "y"]).dictionary_encode(),
        }
    )
    pq.write_table(table, tmp_path / "in.parquet")
    chunks = list(open_table(tmp_path / "in.parquet").chunks())
    assert chunks[0]["text"].tolist() == ["a", None]
    write_table(chunks, tmp_path / "out.parquet")
    assert pq.read_table(tmp_path / "out.parquet").equals(table)
    for name in ["out.csv", "out.jsonl", "out.xlsx"]:
        write_table(chunks, tmp_path / name)
    line = (tmp_path / "out.csv").read_text("utf-8").splitlines()[2]
    assert line == ",,2,[],,,y"


@pytest.mark.parametrize(
    ("chunks", "expected"),
    [
        ([[None], [1]], [None, 1]),
        ([[1], [2.5]], [1.0, 2.5]),
        ([[1], ["a"], [None]], ["1", "a", None]),
        ([[1, "a"]], ["1", "a"]),
        ([[2**62 + 1], [0.5]], [str(2**62 + 1), "0.5"]),
        ([[2**70]], [str(2**70)]),
        ([[{"a": 1}], [[2]]], ['{"a": 1}', "[2]"]),
    ],
)
def test_a_column_widens_to_hold_every_chunk(tmp_path, chunks, expected):
    frames = [pd.DataFrame({"value": pd.Series(values, dtype=object)}) for values in chunks]
    write_table(frames, tmp_path / "a.parquet")
    assert pq.read_table(tmp_path / "a.parquet")["value"].to_pylist() == expected


def test_another_kind_of_file_is_refused(tmp_path):
    with pytest.raises(OffmaskError, match="not a Parquet file"):
        open_table(saved(tmp_path / "a.parquet", "text\nhi\n"))
