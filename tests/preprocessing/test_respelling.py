import pytest

from keras_offmask.cleaning import dictionaries
from keras_offmask.preprocessing.respelling import Respeller

OFFENSIVE = """idiot scum slave bitch thug fuck fucking asshole ass
    احمق جنده دروغ کثافت فاحشه دروغگویان تروریست ریده کسخری trottel"""
SCORES = dict.fromkeys(OFFENSIVE.split(), 0.9) | {"slum": 0.6, "idit,": 0.5, "lovely": 0.2}


def respelled(text, language):
    return Respeller(SCORES, language)(text)


@pytest.mark.parametrize(
    ("language", "text", "mended"),
    [
        ("english", "you idot, IDOIT, idioot, id*ot!", "you idiot, idiot, idiot, idiot!"),
        ("english", "s*um", "scum"),  # The more offensive of two readings.
        ("english", "F**k f*** f**ing b***h a** a**h*le", "fuck fuck fucking bitch ass asshole"),
        ("persian", "ا**ق کثاتف دروگویان", "احمق کثافت دروغگویان"),
        ("other", "tr**tel", "trottel"),
    ],
)
def test_slips_of_offensive_words_are_mended(language, text, mended):
    assert respelled(text, language) == mended


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("english", "sum salve itch Thu idit lovly idiots Bich as* x**y 2**3 ****"),
        ("persian", "پدرم سرطان ریه دارد کسری توریست توریستها نده دوغ فاحش"),
        ("other", "trotel trottle"),
    ],
)
def test_what_may_be_a_word_or_a_name_is_left(language, text):
    assert respelled(text, language) == text


@pytest.mark.parametrize(
    ("language", "listed"),
    [("persian", dictionaries._persian_stems), ("english", dictionaries._english_words)],
)
def test_no_dictionary_word_is_rewritten_whichever_words_are_offensive(language, listed):
    words = sorted(word for word in listed() if word.isalpha())
    respell = Respeller(dict.fromkeys(words[::5], 0.99), language)
    assert [word for word in words if respell(word) != word] == []
