import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from keras_offmask.errors import OffmaskError
from keras_offmask.tables import check_destination, write_table
from keras_offmask.tables.writing import WRITERS
from tests.helpers.tables import rows_of, saved


def test_standard_output_is_exact_and_flushed_by_chunk(capsysbinary):
    def chunks():
        yield pd.DataFrame({"text": ["=سلام"], "p": np.float32([0.1])})
        assert capsysbinary.readouterr().out == "text,p\n=سلام,0.1\n".encode()
        yield pd.DataFrame({"text": ['"a"', "b\rc", None], "p": [-1.0, np.nan, 0.5]})

    write_table(chunks(), None)
    assert capsysbinary.readouterr().out == b'"""a""",-1.0\n"b\rc",\n,0.5\n'


@pytest.mark.parametrize("name", ["a.csv", "a.TSV"])
def test_spreadsheet_files_have_a_mark_and_run_no_formula(tmp_path, name):
    formulas, others = ["=1", "+a", "-1+1", "@USER", "\t=1", "\r=1"], ["-1.5", -2, "+1e3", "a=b"]
    write_table([pd.DataFrame({"text": formulas + others, "=n": 1})], tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(b"\xef\xbb\xbftext")
    header, *rows = rows_of(tmp_path / name)
    assert header == ["text", "'=n"]
    assert [row[0] for row in rows] == [f"'{text}" for text in formulas] + list(map(str, others))


@pytest.mark.parametrize("extension", WRITERS)
@given(texts=st.lists(st.text(st.characters(codec="utf-8") | st.sampled_from('",\t\r\n'))))
@example(texts=["NA", "null", "007", " a ", "_x000D_", "_x005F_", "\0", "<r>&amp;</r>"])
def test_every_format_reads_back(tmp_path_factory, extension, texts):
    texts = [f"a{text}" if text[:1] in "=+-@\t\r" else text for text in texts]
    path = tmp_path_factory.getbasetemp() / f"back{extension}"
    frame = pd.DataFrame({"text": texts, "prediction": "NOT", "p_NOT": 1.0, "p_OFF": 0.0})
    write_table([frame[:2], frame[2:]], path)
    assert [row[0] for row in rows_of(path)] == ["text", *texts]


@pytest.mark.parametrize("extension", WRITERS)
def test_an_interrupted_run_leaves_the_earlier_file(tmp_path, extension):
    def chunks():
        yield pd.DataFrame({"text": ["a"]})
        raise KeyboardInterrupt

    path = saved(tmp_path / f"a{extension}", "earlier")
    with pytest.raises(KeyboardInterrupt):
        write_table(chunks(), path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "earlier")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("in.csv", "is the input"),
        ("soft.csv", "is the input"),
        ("hard.csv", "is the input"),
        ("new/../in.csv", "is the input"),
        ("out.txt", r"one of: \.csv, \.tsv"),
        (".", "is a folder"),
        ("in.csv/out.csv", "not a folder"),
    ],
)
def test_bad_destinations(tmp_path, name, message):
    source = saved(tmp_path / "in.csv", "text\n")
    (tmp_path / "soft.csv").symlink_to(source)
    (tmp_path / "hard.csv").hardlink_to(source)
    with pytest.raises(OffmaskError, match=message):
        check_destination(tmp_path / name, source)


def test_good_destinations(tmp_path):
    check_destination(None, "-")
    check_destination(tmp_path / "new/out.jsonl", "-")
