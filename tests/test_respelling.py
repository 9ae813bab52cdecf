import pytest

from keras_offmask.respelling import Respeller

OFFENSIVE = ["idiot", "scum", "slave", "bitch", "thug", "احمق", "جنده", "دروغ", "کثافت", "فاحشه"]
SCORES = dict.fromkeys(OFFENSIVE, 0.9) | {"slum": 0.6, "idit,": 0.5, "lovely": 0.2}


def respelled(text, language):
    return Respeller(SCORES, {"دوغ"}.__contains__, language)(text)


@pytest.mark.parametrize(
    ("language", "text", "mended"),
    [
        ("english", "you idot, Idoit, id*ot!", "you idiot, idiot, idiot!"),
        ("english", "s*um", "scum"),  # The more offensive of two readings.
        ("persian", "تو امحق کافت", "تو احمق کثافت"),
    ],
)
def test_slips_of_offensive_words_are_mended(language, text, mended):
    assert respelled(text, language) == mended


@pytest.mark.parametrize(
    ("language", "text"),
    [("english", "sum salve itch Thu idit lovly idiots"), ("persian", "نده دوغ فاحش")],
)
def test_what_may_be_a_word_of_its_own_is_left(language, text):
    assert respelled(text, language) == text
