import pytest

from keras_offmask.serving.fields import paths_of, selected
from keras_offmask.serving.refusal import Refusal

ANSWER = {"a": {"x": 1, "y": [{"m": 2, "n": 3}]}, "b": {"x": 4}, "c": 5}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("", ANSWER),
        ("*", ANSWER),
        ("c, b", {"b": {"x": 4}, "c": 5}),
        ("a/y/n", {"a": {"y": [{"n": 3}]}}),
        ("a.x", {"a": {"x": 1}}),
        ("a(y(m),x),c", {"a": {"x": 1, "y": [{"m": 2}]}, "c": 5}),
        ("a(y(m)),c", {"a": {"y": [{"m": 2}]}, "c": 5}),
        ("b/x,b", {"b": {"x": 4}}),
        ("missing", {}),
    ],
)
def test_a_selection_keeps_what_it_names(fields, expected):
    assert selected(ANSWER, paths_of(fields)) == expected


@pytest.mark.parametrize(
    "fields", ["a(", "a(b", "a)", "a,,b", "a/", "a(b)c", "a b", "()", "a" * 1001]
)
def test_a_malformed_selection_is_refused(fields):
    with pytest.raises(Refusal, match="Invalid field selection"):
        paths_of(fields)
