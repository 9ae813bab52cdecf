import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.serving.passages import passages, sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("One. Two!  Three", ["One. ", "Two!  ", "Three"]),
        ('\n He said "no." Pi is 3.14\n\nso…', ['\n He said "no." ', "Pi is 3.14\n\n", "so…"]),
        ("خوبی؟ بله. ", ["خوبی؟ ", "بله. "]),
        (" \n ", [" \n "]),
    ],
)
def test_a_sentence_keeps_the_space_after_it(text, expected):
    assert sentences(text, 9) == expected


def test_a_sentence_of_many_words_makes_several_passages():
    assert passages("a " * 90 + "b. c", 9) == ["a " * 40, "a " * 40, "a " * 10 + "b. ", "c"]


@pytest.mark.parametrize("sign", [".", " ", "\n", '."', "a"])
def test_a_long_run_is_cut_in_one_pass(sign):
    # Trying again from each sign would take hours.
    text = f"a{sign * 2_000_000}a"
    assert "".join(passages(text, 9)) == text


@pytest.mark.parametrize("cut", [sentences, passages])
@given(text=st.text('ab .!؟\n\r"😀\x1c\xa0', min_size=1), most=st.integers(1, 5))
def test_pieces_join_up_to_their_text(cut, text, most):
    pieces = cut(text, most)
    assert "".join(pieces) == text
    assert all(pieces)
    assert len(pieces) <= most
