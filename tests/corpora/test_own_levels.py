import pytest

from keras_offmask import OffmaskError
from keras_offmask.corpora.own_labels import own_file

CLEAN = [["NOT", "", ""], ["OFF", "UNT", ""], ["OFF", "TIN", "GRP"], ["OFF", "TIN", ""]]


@pytest.fixture
def read(tmp_path):
    def read(content, subtask="all", **columns):
        (tmp_path / "in.csv").write_text(content, encoding="utf-8")
        return own_file(tmp_path / "in.csv", subtask, **columns)

    return read


@pytest.mark.parametrize(
    "content",
    [
        "text,a,b,c\nw,NOT,,\nx,OFF,UNT,\ny,OFF,TIN,GRP\nz,OFF,TIN,\n",
        "tweet\tsubtask_a\tsubtask_b\tsubtask_c\nw\tNOT\tNULL\tNULL\nx\tOFF\tUNT\tNULL\n"
        "y\tOFF\tTIN\tGRP\nz\tOFF\tTIN\tNULL\n",
        "\ufeffLevel C;Text;Toxic;Level B\n-;w;0;none\n;x;1;Untargeted\ngroup;y;1;\n;z;1;tin\n",
        "text,label\nw,clean\nx,UNT\ny,grp\nz,targeted\n",
    ],
)
def test_a_column_a_level_and_one_of_finest_labels_give_the_same_rows(read, content):
    assert read(content).train[["label", "label_b", "label_c"]].to_numpy().tolist() == CLEAN
    level_b = read(content, "b")
    assert level_b.train.to_numpy().tolist() == [
        ["2", "x", "UNT"],
        ["3", "y", "TIN"],
        ["4", "z", "TIN"],
    ]
    assert level_b.level_a.train["label"].tolist() == ["NOT", "OFF", "OFF", "OFF"]


def test_a_named_column_is_read_for_its_level(read):
    corpus = read("text,whom\nx,IND\ny,Other\nz,\n", "c", label_column="whom")
    assert (corpus.train["label"].tolist(), corpus.offensive) == (
        ["IND", "OTH"],
        ("IND", "GRP", "OTH"),
    )


@pytest.mark.parametrize(
    ("content", "subtask", "message"),
    [
        ("text,a,b\nx,OFF,TIN\ny,NOT,UNT\n", "all", "Row 2 of in.csv is labelled both NOT and UNT"),
        ("text,b,c\nx,UNT,IND\n", "c", "both UNT and IND"),
        ("text,a,b\nx,OFF,direct\n", "b", "direct below level A"),
        ("text,b\nx,direct\n", "b", "direct below level A"),
        ("text,label\nx,OFF\ny,NOT\n", "b", "No row of in.csv has a text and one of TIN, UNT"),
        ("text,mood\nx,TIN\n", "b", "--label_column"),
    ],
)
def test_labels_that_do_not_fit_the_levels_are_refused(read, content, subtask, message):
    with pytest.raises(OffmaskError, match=message):
        read(content, subtask)
