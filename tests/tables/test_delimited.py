import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.errors import OffmaskError
from keras_offmask.tables import open_table
from tests.helpers.tables import rows_of, saved


@pytest.mark.parametrize("name", ["a.csv", "a.TSV", "a.txt"])
@pytest.mark.parametrize(
    "content",
    [
        'id,text\n007,"NA, null"\n',
        "id;text\r\n007;NA, null",
        "sep=;\nid;text\n007;NA, null\n",
        "id\ttext\r007\tNA, null\r",
        "id|text\n007|NA, null\n",
        'id, text\n007, "NA, null"\n',
    ],
)
def test_separators(tmp_path, name, content):
    assert rows_of(saved(tmp_path / name, content)) == [["id", "text"], ["007", "NA, null"]]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('1,"secret\n2,b\n', "line 2 opens a quote"),
        ('1,"a\nb"\n2,"secret\n3,"c"\n', "line 4 opens a quote"),
        ("1,a\n" * 200 + "2,secret, b\n", "line 202 has a value under no column name"),
    ],
    ids=["unclosed", "closed by a later row", "ragged"],
)
def test_a_broken_csv_is_refused_on_opening(tmp_path, body, message):
    with pytest.raises(OffmaskError, match=message) as raised:
        open_table(saved(tmp_path / "a.csv", f"id,text\n{body}"))
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    "texts", [['"open', "b", "c"], ['"open', "b", 'close"'], ['"a" b', '"', '"', '5" nail']]
)
@pytest.mark.parametrize("layout", ["{text}\t{id}", "{id}\t{text}", "{id}\t{text}\t{id}"])
def test_stray_quotes_in_a_tsv_stay_as_typed(tmp_path, texts, layout):
    lines = [layout.format(id=number, text=text) for number, text in enumerate(texts)]
    path = saved(tmp_path / "a.tsv", "\n".join([layout.format(id="id", text="text"), *lines]))
    assert rows_of(path)[1:] == [line.split("\t") for line in lines]


def test_a_tsv_may_mix_quoted_and_literal_rows(tmp_path):
    path = saved(tmp_path / "a.tsv", 'id\ttext\n1\t"a\tb\n""c"""\n2\t"d\n3\t"e\nf"\n')
    assert rows_of(path)[1:] == [["1", 'a\tb\n"c"'], ["2", '"d'], ["3", "e\nf"]]


def test_quotes_across_the_lines_of_a_lone_tsv_column_are_ambiguous(tmp_path):
    with pytest.raises(OffmaskError, match="lines 2 to 3 may be one quoted text or several"):
        open_table(saved(tmp_path / "a.tsv", 'text\n"a\nb"\n'))


@given(
    st.lists(st.text('aس😀 ",;|\r\n\t'), max_size=6),
    st.sampled_from(",;|\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_the_csv_module_writes_reads_back(tmp_path_factory, texts, separator, quoting):
    if separator == "\t":  # Tabs on several lines of one text can look just like rows.
        texts = [text.replace("\t", " ") for text in texts]
    rows = [["id", "text"], *([str(number), text] for number, text in enumerate(texts))]
    file = io.StringIO()
    csv.writer(file, delimiter=separator, quoting=quoting).writerows(rows)
    assert rows_of(saved(tmp_path_factory.getbasetemp() / "a.csv", file.getvalue())) == rows


@given(st.lists(st.text('ab "', min_size=1), max_size=8))
def test_no_quote_in_an_unquoted_tsv_costs_a_row(tmp_path_factory, texts):
    content = "id\ttext\n" + "".join(f"{number}\t{text}\n" for number, text in enumerate(texts))
    rows = rows_of(saved(tmp_path_factory.getbasetemp() / "a.tsv", content))
    assert [row[0] for row in rows[1:]] == [str(number) for number in range(len(texts))]
