import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.languages.romanised import in_persian_script
from keras_offmask.languages.transliteration import is_obscene
from keras_offmask.training.ready.word_list import word_list


@pytest.mark.parametrize(
    ("typed", "persian"),
    [
        ("khafe sho kesafat!", "خفه شو کثافت!"),
        ("XAFE SHO ASHGHAL", "خفه شو آشغال"),
        ("Kheyli Bishoori", "خیلی بیشعوری"),
        ("kheeeili khoooobe damet garmmm", "خیلی خوبه دمت گرم"),
        ("slm chetori dadash", "سلام چطوری داداش"),
        ("khaharam ba shoharesh raftan shomal", "خواهرم با شوهرش رفتن شمال"),
        ("gardaneto mishkanam", "گردنتو میشکنم"),
        ("ahmagh", "احمق"),
        ("to ye khari", "تو یه خری"),
        ("kosshar nagu", "کسشر نگو"),
        ("kooni", "کونی"),
        ("chera fekr nemikoni", "چرا فکر نمیکنی"),
        ("خیلی koskeshi", "خیلی کسکشی"),
        ("بهش گفتم khafe sho martike و رفتم", "بهش گفتم خفه شو مرتیکه و رفتم"),
        ("linke download kar nemikone", "لینک download کار نمیکنه"),
        ("you are an idiot, khafe sho kesafat, go away", "you are an idiot, خفه شو کثافت, go away"),
    ],
)
def test_finglish_is_put_in_persian_script(typed, persian):
    assert in_persian_script(typed) == persian


@pytest.mark.parametrize(
    "text",
    [
        "",
        "you are a bad man",
        "fuck you, stupid bitch",
        "Das kann doch nicht wahr sein",
        "تو خیلی stupid هستی",
        "این Samsung Galaxy رو از digikala گرفتم",
        "دیروز Ali Karimi و Kasra اومدن",
        "I went to Kos with Kian and Kasra",
    ],
)
def test_english_and_names_stay(text):
    assert in_persian_script(text) == text


HARMLESS = (
    "kasi kasra kar kian kosar kiran kira kirmani shakir gohar goharshad koni kon koose kasam"
    " kasesh gah gaye rida begam negah gozar an nikos"
)


@pytest.mark.parametrize("word", HARMLESS.split())
def test_no_ordinary_word_or_name_becomes_an_obscenity(word):
    read = in_persian_script(f"salam azizam {word}")
    assert read.startswith("سلام عزیزم ")
    assert not is_obscene(read)


def test_the_list_has_words_of_several_texts_or_of_written_lines():
    texts = ["من تو", "من تو او", "من تو ما", "من او او", "من او او", "شما abc"]
    assert word_list(texts) == "من\nتو\n"
    assert word_list(texts, written=["{آب|نان}"]) == "من\nآب\nتو\nنان\n"


PIECES = ["khafe sho kesafat ", "salam ", "سلام", "é", "'", "e ", "İ", "\ud800"]
LETTERS = st.text("aeiouykhszgrn'", max_size=30)


@given(st.lists(st.text(st.characters()) | LETTERS | st.sampled_from(PIECES)).map("".join))
def test_only_letters_ever_change(text):
    def signs(text):
        return re.sub(r"[^\W\d_]|[' ]", "", text)

    assert signs(in_persian_script(text)) == signs(text)
