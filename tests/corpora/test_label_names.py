import pytest

from keras_offmask.corpora.label_names import identity, match_to_model, offensive_among
from keras_offmask.errors import OffmaskError

BINARY = (("NOT", "OFF"), ("OFF",))
THREE = (("none", "hate", "insult"), ("hate", "insult"))


@pytest.mark.parametrize(
    "spellings",
    [
        [1, 1.0, "1", " 1.00 ", "۱"],
        ["OFF", " off", "Off.", "ＯＦＦ", "\u200fOFF"],
        [True, "TRUE"],
        ["توهین\u200cآمیز", "توهين آميز"],
        [None, float("nan"), " ", "NULL", "#N/A"],
    ],
)
def test_spellings_of_one_label(spellings):
    assert len({identity(spelling) for spelling in spellings}) == 1


def test_different_labels_stay_apart():
    assert len({identity(label) for label in [1, -1, 10, 0.1, "A+", "A-"]}) == 6


@pytest.mark.parametrize(
    "labels",
    [
        ["NOT", "OFF"],
        ["Neutral", "Offensive"],
        ["clean", "toxic"],
        ["non-toxic", "toxic"],
        ["NotOffensive", "offensive"],
        ["غیر توهین\u200cآمیز", "توهین\u200cآمیز"],
        ["عادی", "توهین"],
        ["0", "1"],
        ["no", "Yes"],
        ["False", "True"],
        ["neither", "hate speech", "offensive"],
    ],
)
def test_obvious_names_settle_what_is_offensive(labels):
    assert offensive_among(labels, [], "label") == labels[1:]


@pytest.mark.parametrize(
    ("labels", "column"),
    [
        (["1", "2"], "label"),
        (["0", "1", "2"], "label"),
        (["A", "B"], "label"),
        (["negative", "positive"], "label"),
        (["hate", "offensive"], "label"),
        (["spam", "toxic"], "label"),
        (["0", "1"], "approved"),
        (["no", "yes"], "isClean"),
        (["False", "True"], "not_offensive"),
    ],
)
def test_other_names_are_never_guessed(labels, column):
    with pytest.raises(OffmaskError, match=f"{', '.join(labels)}.*--offensive_labels=X"):
        offensive_among(labels, [], column)


def test_named_labels_win():
    assert offensive_among(["0", "1"], ["0.0"], "label") == ["0"]
    assert offensive_among(["A", "B", "C"], ["c", "b"], "label") == ["B", "C"]


@pytest.mark.parametrize(
    ("named", "message"),
    [(["C"], "names C, but the labels are: A, B"), (["a", "b"], "every label")],
)
def test_named_labels_must_be_some_of_the_labels(named, message):
    with pytest.raises(OffmaskError, match=message):
        offensive_among(["A", "B"], named, "label")


@pytest.mark.parametrize(
    ("expected", "named", "known"),
    [
        ({"not": "NOT", "off": "OFF"}, [], BINARY),
        ({"0": "NOT", "1": "OFF"}, [], BINARY),
        ({"clean": "NOT", "hate": "OFF", "insult": "OFF"}, [], BINARY),
        ({"A": "OFF", "B": "NOT"}, ["a"], BINARY),
        ({"B": "NOT"}, ["A"], BINARY),
        ({"OFF": "0", "NOT": "1"}, [], (("1", "0"), ("0",))),
        ({"HATE": "hate"}, [], THREE),
    ],
)
def test_labels_map_on_to_a_models(expected, named, known):
    assert match_to_model(list(expected), named, "label", known) == expected


@pytest.mark.parametrize(
    ("labels", "column", "known", "message"),
    [
        (["A", "OFF"], "label", BINARY, "labels A with the model's: NOT, OFF.*--offensive_labels"),
        (["none", "OFF"], "label", THREE, "labels OFF with the model's: none, hate, insult"),
        (["0", "1"], "approved", (("0", "1"), ("1",)), "--offensive_labels"),
    ],
)
def test_a_label_that_the_model_lacks_is_an_error(labels, column, known, message):
    with pytest.raises(OffmaskError, match=message):
        match_to_model(labels, [], column, known)
