import subprocess
import sys
from pathlib import Path

import emoji
import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.errors import OffmaskError
from keras_offmask.languages import LANGUAGES, clean

every_language = pytest.mark.parametrize("language", LANGUAGES)
with_placeholders = pytest.mark.parametrize("language", ["english", "other"])

FRAGMENTS = [*"@#_&;. \n\0\ud800\u200c\u200d\ufe0f\u0301يﻻ۲😂🇮", "amp;", "URL", "http://", "می"]
awkward_texts = st.lists(st.sampled_from(FRAGMENTS) | st.characters()).map("".join)


def test_unknown_language_lists_the_choices():
    with pytest.raises(OffmaskError, match="english, persian, other"):
        clean("hello", "klingon")


def test_nothing_heavy_loads_before_it_is_needed():
    script = """
import sys
from keras_offmask.languages import LANGUAGES, clean
for language in LANGUAGES:
    clean("@USER it\\u2019s \\u064a\\u0643 URL", language)
print(sorted({"emoji", "hazm", "tensorflow", "wordsegment"} & set(sys.modules)))
"""
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"[]"


@every_language
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        (" \t\r\n\u00a0\u200b", ""),
        (" one\r\ntwo\u2028three\u00a0 four ", "one two three four"),
        ("tea &amp; cake &lt;", "tea & cake <"),
        ("&amp;amp;gt; &amp;#39;a&#x27;", "> 'a'"),
        ("this&nothing R&B;", "this&nothing R&B;"),
        ("f\u200bo\u00ado\u2060l\ufeffi\u200ds\u202eh", "foolish"),
        ("f&#8203;o\0o\ud83dl", "fool"),
        ("ｆｏｏｌ 𝐟𝐨𝐨𝐥 𝓯𝓸𝓸𝓵 ⓕⓞⓞⓛ ᶠᵒᵒˡ ꜰᴏᴏʟ f̶o̶o̶l̶", " ".join(["fool"] * 7)),
        ("🅑🅐🅓 🅱🅰🅳 🄱🄰🄳 ⒶⓂ ﬁne", "BAD BAD BAD AM fine"),
        ("cafe\u0301", "café"),
        ("ann@example.com cr@p @ss", "ann@example.com cr@p @ss"),
        ("[SEP] CURL", "[SEP] CURL"),
    ],
)
def test_steps_that_all_languages_share(language, text, expected):
    assert clean(text, language) == expected


@with_placeholders
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ask @USER's friend", "ask @USER's friend"),
        ("ask @user.then go", "ask @USER.then go"),
        ("ask @jo.smith_9.", "ask @USER."),
        ("ask @müller", "ask @USER"),
        ("hi @USER and @USER bye", "@USERS hi and bye"),
        ("@user hi @ann", "@USERS hi"),
        ("@USER@USER hi", "@USERS hi"),
        ("@USERS hi", "@USERS hi"),
        ("meet @ noon", "meet @ noon"),
        ("see URL and @URL", "see http and http"),
        ("https://example.com/@ann?a=1&amp;b=2#top", "http"),
        ("see WWW.example.org, then t.co/abc.", "see http , then http ."),
        ("seeHTTP://example.com/", "see http"),
        ("awww.so yes.no/maybe example.com", "awww.so yes.no/maybe example.com"),
    ],
)
def test_handles_and_links(language, text, expected):
    assert clean(text, language) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ha😂😂", "Ha face with tears of joy face with tears of joy"),
        ("🤦\u200d♂\ufe0f", "man facepalming"),
        ("👍🏽ok", "thumbs up medium skin tone ok"),
        ("🇮🇷🇫🇷", "Iran France"),
        ("&#128512;", "grinning face"),
        ("#GoodMorning☕", "good morning hot beverage"),
        ("https://example.com😀wow", "http grinning face wow"),
    ],
)
def test_english_emoji_become_words(text, expected):
    assert clean(text, "english") == expected


def test_english_names_every_emoji_that_is_not_a_letter():
    for symbol in emoji.EMOJI_DATA:
        if symbol[0] not in "🅰🅱🅾🅿Ⓜ":
            name = emoji.demojize(symbol)[1:-1].replace("_", " ")
            assert clean(symbol, "english").split() == name.split()


@pytest.mark.parametrize(
    "text",
    [
        "यह किताब बहुत अच्छी है",
        "น้ำทำให้สดชื่น",
        "İstanbul'da ılık bir gün",
        "„Größe“ für 1½ m² – nº 3",
        "안녕 ㅋㅋㅋ",
        "هَذِهِ مدرسة كبيرة",
        "Tiếng Việt #xin_chào 😀",
    ],
)
def test_neutral_cleaner_leaves_other_scripts_alone(text):
    assert clean(text, "other") == text


@every_language
@given(text=awkward_texts)
def test_any_text_gives_one_tidy_line_of_utf8(language, text):
    cleaned = clean(text, language)
    assert cleaned == " ".join(cleaned.split())
    assert b"\0" not in cleaned.encode()


@every_language
@given(text=st.text("ab #@.میها۲", max_size=20), hidden=st.sampled_from("\u200b\u200c\u00ad\0"))
def test_invisible_characters_change_nothing(language, text, hidden):
    assert clean(hidden.join(text), language) == clean(text, language)


@every_language
def test_long_texts_are_not_truncated(language):
    assert clean("word " * 50_000 + "end", language) == "word " * 50_000 + "end"


@every_language
def test_a_pile_of_accents_is_capped(language):
    assert len(clean("x" + "\u0301\u0316" * 50_000, language)) <= 31


def test_an_overlong_entity_is_plain_text():
    text = f"&#{'1' * 5000};"
    assert clean(text, "other") == text
