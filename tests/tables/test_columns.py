import pytest

from keras_offmask.errors import OffmaskError
from keras_offmask.tables.columns import choose_column, distinct


@pytest.mark.parametrize(
    ("names", "role", "wanted", "expected"),
    [
        (["id", "TWEET"], "text", None, "TWEET"),
        (["CommentText"], "text", None, "CommentText"),
        (["comment", "Text"], "text", None, "Text"),
        (["كامنت", "برچسب"], "text", None, "كامنت"),
        (["متن", "برچسب"], "label", None, "برچسب"),
        (["Words", "text"], "text", "words", "Words"),
        (["Text", "text"], "text", "text", "text"),
        (["text", "text"], "text", "text_2", "text_2"),
    ],
)
def test_columns_are_found(names, role, wanted, expected):
    assert choose_column(names, role, wanted, "a.csv") == expected


@pytest.mark.parametrize(
    ("names", "role", "wanted", "message"),
    [
        (["a", "b"], "label", None, "no obvious label column.*are: a, b.*--label_column"),
        (["a", "b"], "text", "c", "no column 'c'.*are: a, b.*--text_column"),
        (["tweet", "comment"], "text", None, "more than one"),
        (["text", "text"], "text", None, "more than one.*text, text_2"),
        (["you utter fool", "OFF"], "text", None, r"are: \(a long text\), OFF\."),
    ],
)
def test_otherwise_they_are_listed(names, role, wanted, message):
    with pytest.raises(OffmaskError, match=message):
        choose_column(names, role, wanted, "a.csv")


def test_made_up_names_never_take_real_ones():
    assert distinct(["a", "a", "a_2", ""]) == ["a", "a_3", "a_2", "column_4"]
