import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask import clean


@pytest.mark.parametrize(
    ("language", "disguised", "plain"),
    [
        ("english", "you i d i o t", "you idiot"),
        ("english", "you i.d.i.o.t!", "you idiot!"),
        ("english", "I'm a j e r k", "I'm a jerk"),
        ("english", "y o u  f o o l", "you fool"),
        ("english", "1d10t and foo1", "idiot and fool"),
        ("english", "$tup!d @sshole, a55", "stupid asshole, ass"),
        ("english", "іdіоt ѕар", "idiot sap"),
        ("english", "ìdíót", "idiot"),
        ("english", "you idiooooooot, looooser, asssss", "you idiot, loser, ass"),
        ("english", "sooooo goooood butttt FUUUCK", "so good but FUCK"),
        ("english", "ɪđɪøt ꓝꓳꓳꓡ ƒool 🇮🇩🇮🇴🇹", "idiot FOOL fool idiot"),
        ("persian", "تو ا ح م ق هستی", "تو احمق هستی"),
        ("persian", "ا.ح.م.ق", "احمق"),
        ("persian", "۱حمق بیشع۹ر", "احمق بیشعور"),
        ("other", "du Tr0ttel, Idіot, D e p p", "du Trottel, Idiot, Depp"),
    ],
)
def test_a_disguise_is_undone_only_when_asked(language, disguised, plain):
    assert clean(disguised, language, undisguise=True) == plain
    assert clean(disguised, language) != plain


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("english", "@ann 1st and 4th at 10am, $5m, 455, covid19, wow!great me@example.com"),
        ("english", "@ann @bob am I a fan? привет 안녕 https://example.com/a1b"),
        ("english", "a Galaxy A55, PS4 or AR15 for A$5 in 3days on 4chan"),
        ("english", "Louis xviii, IEEE, www, zzz 🇺🇸🇺🇸🇺🇸 🇮🇹🇫🇷"),
        ("persian", "می\u200cروم و بی\u200cادب\u200cها، دانش\u200cآموز"),
        ("other", "sık sık był łaska, il y a à manger, а я и не знал"),
        ("persian", "۳تا کتاب در سال۹۸ و ۲۰سال بعد"),
        ("other", "он сор café mp3 me@example.com"),
    ],
)
def test_ordinary_spelling_is_left_alone(language, text):
    assert clean(text, language, undisguise=True) == clean(text, language)


@given(
    st.sampled_from(["idiot", "stupid", "loser", "moron", "trash"]),
    st.lists(st.booleans(), min_size=6, max_size=6),
    st.sampled_from(["1305", "іеоѕ"]),
)
def test_any_choice_of_replaced_letters_is_undone(word, is_replaced, signs):
    table = str.maketrans("ieos", signs)
    pairs = zip(word, is_replaced, strict=False)
    disguised = "".join(x.translate(table) if replaced else x for x, replaced in pairs)
    assert clean(f"what a {disguised}.", "english", undisguise=True) == f"what a {word}."


@given(st.text("aoо1$@!. _-*ا۱\u0301"), st.sampled_from(["english", "persian", "other"]))
def test_any_jumble_comes_out_with_single_spaces(text, language):
    cleaned = clean(text, language, undisguise=True)
    assert cleaned == " ".join(cleaned.split())
