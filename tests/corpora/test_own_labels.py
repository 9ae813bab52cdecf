import pandas as pd
import pytest

from keras_offmask.corpora.own_labels import labelled_corpus, read_labelled
from keras_offmask.errors import OffmaskError
from tests.helpers.tables import saved


def test_a_file_gives_numbered_rows_and_counts_those_left_out(tmp_path):
    content = "Comment,Label\nNA,Toxic\n ,clean\n007,clean\nhm,\nugh, toxic\nbah,toxic\n"
    corpus = read_labelled(saved(tmp_path / "mine.csv", content))
    assert corpus.train.to_dict("list") == {
        "id": ["1", "3", "5", "6"],
        "text": ["NA", "007", "ugh", "bah"],
        "label": ["toxic", "clean", "toxic", "toxic"],
    }
    assert (corpus.name, corpus.test) == ("mine.csv", None)
    assert (corpus.labels, corpus.offensive) == (("clean", "toxic"), ("toxic",))
    assert corpus.left_out == {"no text": 1, "no label": 1}


def test_a_reversing_column_name_needs_the_flag_and_puts_harmless_first(tmp_path):
    path = saved(tmp_path / "a.csv", "text,approved\nhi,1\nugh,0\n")
    with pytest.raises(OffmaskError, match="--offensive_labels"):
        read_labelled(path, label_column="approved")
    assert read_labelled(path, label_column="approved", offensive=["0"]).labels == ("1", "0")


def test_pandas_columns_pair_by_position():
    texts = pd.Series(["hi", 42, None, "hm"], index=[9, 9, 1, 0])
    corpus = labelled_corpus(texts, pd.Series([0.0, 1.0, 1.0, None]))
    assert corpus.train.to_numpy().tolist() == [["1", "hi", "0"], ["2", "42", "1"]]


def test_one_class_is_enough_for_a_trained_model():
    corpus = labelled_corpus(["ugh"], [True], known=(("NOT", "OFF"), ("OFF",)))
    assert (corpus.labels, corpus.train["label"].tolist()) == (("NOT", "OFF"), ["OFF"])


@pytest.mark.parametrize(
    ("texts", "labels", "message"),
    [
        ("hi", [0, 1], "texts must be a list or one pandas column, not a str"),
        (["a", "b"], "01", "labels must be a list"),
        (pd.DataFrame({"text": ["a"]}), [0], "not a DataFrame"),
        (["a", "b"], [0], "2 texts but 1 labels"),
        ([], [], "No row"),
        (["a", "b"], ["OFF", "off"], "Every row of data has the label OFF"),
        (["a"] * 21, range(21), "21 different labels, and the limit is 20"),
        (["a", "b"], ["OFF", "a comment in the wrong column"], r"OFF, \(a long text\)\."),
    ],
)
def test_mistakes_name_their_cause(texts, labels, message):
    with pytest.raises(OffmaskError, match=message):
        labelled_corpus(texts, labels)


@pytest.mark.parametrize(
    ("labels", "named", "expected"),
    [
        ([0, 1, -1, 1], [], ["0", "1", "1"]),
        ([0.0, 0.166667, 0.5, "0,8", "−1"], [], ["0", "0", "1", "1"]),
        ([0, 1, -1], ["-1"], ["0", "1", "-1"]),
        ([1, -1], ["1"], ["1", "-1"]),
        ([0, 0.5, 1], ["0.5", "1"], ["0", "0.5", "1"]),
    ],
)
def test_minus_one_is_unscored_and_shares_of_raters_are_labels(labels, named, expected):
    corpus = labelled_corpus([f"text {n}" for n in range(len(labels))], labels, offensive=named)
    assert corpus.train["label"].tolist() == expected
