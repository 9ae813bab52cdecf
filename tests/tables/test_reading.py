import pandas as pd
import pytest

from keras_offmask.errors import OffmaskError
from keras_offmask.tables import open_table, write_table
from tests.helpers.tables import piped, rows_of, saved


@pytest.mark.parametrize(
    "lines",
    [
        ["hi, you", "", " NA ", '"a\tb', ""],
        ["[deleted]", "{sigh}"],
        ["post, please", "thanks"],
        ["hi", "thanks", "post, please"],
        [],
    ],
)
def test_each_plain_line_is_a_row(tmp_path, monkeypatch, lines):
    content = "".join(f"{line}\r\n" for line in lines)
    piped(monkeypatch, content)
    expected = [["text"], *([line] for line in lines)]
    assert rows_of("-") == rows_of(saved(tmp_path / "a.txt", content)) == expected


@pytest.mark.parametrize(
    ("content", "text_column", "expected"),
    [
        ("id,Tweet\n1,hi\n", None, [["id", "Tweet"], ["1", "hi"]]),
        ("text\nhi\n", None, [["text"], ["hi"]]),
        ("id\twords\n1\thi\n", "words", [["id", "words"], ["1", "hi"]]),
        ('{"text": "hi"}\n{"id": 1}\n', None, [["text", "id"], ["hi", None], [None, 1]]),
        ('["hi"]', None, [["text"], ["hi"]]),
    ],
)
def test_standard_input_may_be_a_table(monkeypatch, content, text_column, expected):
    piped(monkeypatch, content)
    assert rows_of("-", text_column=text_column) == expected


@pytest.mark.parametrize("header", ["", "id,text\n"])
def test_standard_input_is_streamed(monkeypatch, header):
    stream = piped(monkeypatch, header + "1,a comment of some length\n" * 20_000)
    chunks = open_table("-").chunks()
    assert len(next(chunks)) == 4096
    assert stream.tell() < 200_000
    assert sum(map(len, chunks)) == 20_000 - 4096


@pytest.mark.parametrize("extension", ["csv", "tsv", "json", "jsonl", "parquet"])
def test_long_texts_make_short_chunks(tmp_path, extension):
    texts = [f'{number}"\n' + "a" * 1_000_000 for number in range(9)]
    write_table([pd.DataFrame({"id": 1, "text": texts})], tmp_path / f"a.{extension}")
    chunks = list(open_table(tmp_path / f"a.{extension}").chunks())
    assert len(chunks) > 1 and pd.concat(chunks)["text"].tolist() == texts


@pytest.mark.parametrize("extension", ["csv", "tsv", "xlsx", "parquet"])
def test_a_header_alone_gives_one_empty_frame(tmp_path, extension):
    write_table([pd.DataFrame(columns=["text", "label"])], tmp_path / f"a.{extension}")
    table = open_table(tmp_path / f"a.{extension}", labelled=True)
    assert (table.text_column, table.label_column) == ("text", "label")
    assert [chunk.to_dict("list") for chunk in table.chunks()] == [{"text": [], "label": []}]


@pytest.mark.parametrize(
    ("name", "message"),
    [("b.csv", "no file"), (".", "is a folder"), ("a.xls", r"one of: \.csv"), ("a.csv", "empty")],
)
def test_wrong_paths(tmp_path, name, message):
    (tmp_path / "a.xls").touch()
    (tmp_path / "a.csv").touch()
    with pytest.raises(OffmaskError, match=message):
        open_table(tmp_path / name)


def test_the_label_is_not_the_text(tmp_path):
    with pytest.raises(OffmaskError, match="different columns"):
        open_table(saved(tmp_path / "a.csv", "text\nhi\n"), label_column="text")
