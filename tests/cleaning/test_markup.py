import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask import clean

INSULTS = {"english": "you are an idiot", "persian": "تو خیلی احمق هستی", "other": "du alter Depp"}
languages = st.sampled_from(list(INSULTS))
WRAPPERS = [
    *[("<i>", "</i>"), ('<SPAN class="a b" data-x=1>', "</SPAN>"), ("<!-- -->", "<wbr/>")],
    *[("&lt;b&gt;", "&lt;/b&gt;"), ("[b]", "[/b]"), ("[", "](https://example.com/a_b)")],
    *[(mark, mark) for mark in ("**", "***", "__", "~~", "||", "`")],
]


def undisguised(text, language="english"):
    return clean(text, language, undisguise=True)


@given(languages, st.sampled_from(WRAPPERS), st.integers(0, 3), st.integers(1, 4))
def test_markup_around_any_part_of_a_word_goes(language, wrapper, start, length):
    *others, word = INSULTS[language].split()
    end = start + length
    marked = word[:start] + word[start:end].join(wrapper) + word[end:]
    assert undisguised(" ".join([*others, marked]), language) == INSULTS[language]


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("<p>you</p><p>idiot<br>go</p>", "you idiot go"),
        ("id*i*ot id_i_ot **_idiot_**", "idiot idiot idiot"),
        ('<a href="https://a.example/@sam" class="u-url">@<span>sam</span></a> hi', "@USER hi"),
        ('a<img src=x alt="you idiot">b', "a b you idiot"),
    ],
)
def test_what_a_page_would_show_is_read(marked, plain):
    assert undisguised(marked) == plain


@pytest.mark.parametrize(
    "text",
    [
        "If a<b and b>c you idiot",
        "I <3 this, and 2*3*4 is 24",
        "<you idiot> and <b idiot>",
        "f**k you, f**k f*c*ing",
        "max_line_length --> list[int] (or so), 2**8**2",
        "@a_b_c and #so_very_good",
    ],
)
def test_what_only_looks_like_markup_is_kept(text):
    assert undisguised(text) == clean(text, "english")


@given(languages, st.sampled_from("\u2800\u3164\uffa0\u115f\u200b\u200c\u200d\u2060\ufeff\u180e"))
def test_a_blank_looking_character_between_words_is_a_space(language, blank):
    assert undisguised(INSULTS[language].replace(" ", blank), language) == INSULTS[language]


@given(languages, st.sampled_from("\u200b\u200c\u00ad\u2060"), st.sets(st.integers(1, 3)))
def test_a_zero_width_character_inside_a_word_is_nothing(language, hidden, places):
    word = INSULTS[language].split()[2 if language != "english" else 3]
    broken = "".join(hidden * (place in places) + letter for place, letter in enumerate(word))
    assert undisguised(broken, language) == word


@given(st.sampled_from(["latin-1", "sloppy-windows-1252"]), languages)
def test_utf8_that_was_read_as_single_bytes_is_decoded_again(encoding, language):
    import ftfy.bad_codecs  # noqa: F401

    text = f"{INSULTS[language]} don’t 😀"
    assert undisguised(text.encode().decode(encoding), language) == undisguised(text, language)


@given(languages, st.text("\ufffd\ue000\u0301\u200b \u0378"))
def test_a_text_with_nothing_to_read_is_empty(language, text):
    assert clean(text, language) == undisguised(text, language) == ""
