import pytest

from keras_offmask.errors import OffmaskError
from tests.helpers.tables import rows_of, saved

CLEAN = [["text", "label"], ["hi", "NOT"], ["ugh", "OFF"]]


@pytest.mark.parametrize(
    "content",
    [
        "Export of May\ntext,label\nhi,NOT\nugh,OFF\n",
        "Comments,\ntext,label\nhi,NOT\nugh,OFF\n",
        "From,May\nTo,June\n\ntext,label\nhi,NOT\nugh,OFF\n",
        "\n text ,label\n\nhi,NOT\n,\n  \nugh,OFF\n\n",
        ",text,label,\n,hi,NOT,\n,ugh,OFF,,\n",
    ],
)
def test_titles_gaps_and_margins_are_not_data(tmp_path, content):
    assert rows_of(saved(tmp_path / "a.csv", content)) == CLEAN


def test_empty_texts_are_rows_and_short_rows_are_padded(tmp_path):
    path = saved(tmp_path / "a.csv", ",text\n1,\n2\n")
    assert rows_of(path) == [["column_1", "text"], ["1", ""], ["2", None]]


def test_a_gap_in_a_lone_column_is_an_empty_text(tmp_path):
    path = saved(tmp_path / "a.csv", 'text\na\n\nb\n""\n\n')
    assert rows_of(path) == [["text"], ["a"], [""], ["b"], [""]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (",kind,words\n0,comment,hi\n", "are: column_1, kind, words"),
        ("Export\nkind,words\na,hi\n", "are: kind, words"),
        ("text\nhi\npost, please\n", "line 3 has a value under no column name"),
    ],
)
def test_a_data_row_is_not_taken_for_the_header(tmp_path, content, message):
    with pytest.raises(OffmaskError, match=message):
        rows_of(saved(tmp_path / "a.csv", content))
