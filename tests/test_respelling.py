import pytest

from keras_offmask.respelling import Respeller

SCORES = {"idiot": 0.9, "scum": 0.8, "slum": 0.6, "cum,": 0.5, "lovely": 0.2, "احمق": 0.9}


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("you idot, Idoit, id*ot!", "you idiot, idiot, idiot!"),
        ("تو امحق", "تو احمق"),
        ("s*um", "scum"),  # The more offensive of two readings.
        ("sum", "sum"),  # A common word.
        ("cum", "cum"),  # A listed one.
        ("lovly idiots", "lovly idiots"),
    ],
)
def test_only_slips_of_offensive_words_are_mended(text, mended):
    assert Respeller(SCORES, is_common={"sum"}.__contains__)(text) == mended
