import pytest
import wordsegment
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.cleaning.hashtags import segment
from keras_offmask.languages import clean

PIECES = "the a i of new york now here no where pens land together expert s xq zzk 2 2020"


@pytest.fixture(scope="module")
def reference():
    segmenter = wordsegment.Segmenter()
    segmenter.load()
    return segmenter.segment


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#ThisIsATest!", "this is a test!"),
        ("so #tiredofrain#needcoffee", "so tired of rain need coffee"),
        ("#good_morning #2020", "good morning 2020"),
        ("＃ｇｏｏｄｎｉｇｈｔ #bad\u200bday", "goodnight bad day"),
        ("#CaféOlé #روز_خوب #नमस्ते #東京", "CaféOlé روز خوب नमस्ते 東京"),
        ("sh#t C# # one", "sh#t C# # one"),
    ],
)
def test_hashtags_become_words(text, expected):
    assert clean(text, "english") == expected


@given(letters=st.lists(st.sampled_from(PIECES.split()), max_size=10).map("".join))
def test_words_split_as_wordsegment_splits_them(reference, letters):
    assert segment(letters) == reference(letters)


@given(letters=st.text("aeinorstqz019", max_size=30))
def test_nonsense_splits_as_wordsegment_splits_it(reference, letters):
    assert segment(letters) == reference(letters)


def test_a_hashtag_of_5000_letters_keeps_its_words():
    words = "bright yellow flowers everywhere " * 173
    assert clean("#" + words.replace(" ", ""), "english") == words.strip()
