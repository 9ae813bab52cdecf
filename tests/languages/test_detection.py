import subprocess
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.languages import detection
from keras_offmask.languages.detection import UNKNOWN, main_language, parts_by_language

GERMAN = "Das ist doch wirklich eine Frechheit, schämt euch"


@pytest.mark.parametrize(
    "text",
    [
        "What a lovely day",
        "idiot",
        "stfu lmao smh ngl fr bruh",
        "ツ idiot",
        "y0u 4r3 4n 1d10t",
        "y o u a r e d u m b",
        "𝐲𝐨𝐮 𝐚𝐫𝐞 𝐚𝐧 𝐢𝐝𝐢𝐨𝐭",
        "ⓘⓓⓘⓞⓣ",
        "🇫 🇺 🇨 🇰",
        "уоu аrе аn іdіоt аnd а mоrоn",
        "іԁіот",
        "yõü àré à stüpîd îdîõt",
        "youâ€™re an idiot ðŸ˜‚",
        "you\x00 are\ud800 an idiot",
        "yeeees it is sooooo baaaad maaaan",
        "Mahmoud Ahmadinejad met Ali Khamenei",
        "I went to Kos last summer",
        '<img alt="idiot">',
    ],
)
def test_english_goes_to_its_model_however_it_is_typed(text):
    assert parts_by_language(text) == {"english": text}


@pytest.mark.parametrize(
    "text",
    [
        "امروز هوا خیلی خوبه",
        "احمق",
        "تو خيلي احمقي و هيچي نميفهمي",
        "ﺍﺣﻤﻖ",
        "RT @USER: <b>سلام</b> 😂 https://example.com/a URL",
        "سلام :D",
        "احxمق",
        "تو خیلی احمقی".encode().decode("latin-1"),
    ],
)
def test_persian_goes_to_its_model_however_it_is_typed(text):
    assert parts_by_language(text) == {"persian": text}


@pytest.mark.parametrize(
    "text", ["", " \n", "😂 ℹ️ 🇮🇷", "12 ۱۲", "RT @ann: https://example.com/a USER URL <br>", "&lt;3"]
)
def test_a_text_without_letters_has_no_language(text):
    assert parts_by_language(text) == {}


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("خیلی 1d10t هستی! 😂", [("persian", "خیلی هستی! 😂"), ("english", "1d10t ! 😂")]),
        ("@ann تو یه f**ker هستی", [("persian", "تو یه هستی"), ("english", "f**ker")]),
        ("you are such a احمق, Bob", [("english", "you are such a , Bob"), ("persian", "احمق,")]),
        ("احمقidiot", [("persian", "احمق"), ("english", "idiot")]),
        ("برو khafe sho kesafat", [("persian", "برو khafe sho kesafat"), ("english", "")]),
        ("khafe sho kesafat idiot", [("persian", "khafe sho kesafat idiot"), ("english", "idiot")]),
    ],
)  # fmt: skip
def test_each_model_gets_its_own_words_of_a_mixed_text(text, parts):
    assert list(parts_by_language(text).items()) == parts


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ("khafe sho kesafat", ["persian", "english"]),
        ("Salam, khoobi?", ["persian", "english"]),
        ("koskesh", ["persian", "english"]),
        ("he said khafe sho kesafat and then he left the room", ["english", "persian"]),
    ],
)
def test_finglish_reaches_the_right_models(text, languages):
    parts = parts_by_language(text)
    assert list(parts) == languages
    if {"english", "persian"} <= set(parts):  # The English model is spared the Persian words.
        assert not {"khafe", "khoobi?", "koskesh"} & set(parts.pop("english").split())
    assert set(parts.values()) == {text}


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (GERMAN, {}),
        ("Die Kinder gehen heute wieder in die Schule", {}),
        (f"{GERMAN} you stupid 1d10t", {"english": "stupid idiot"}),
        (f"{GERMAN}. I hope that you die", {"english": "I hope that you die"}),
        ("No me gusta esta película, es muy aburrida", {}),
        ("Je ne suis pas d'accord avec vous sur ce point", {"english": "accord point"}),
        ("Sen tam bir aptalsın, defol git buradan", {}),
        ("Ты полный идиот", {}),
        ("ты полный дурак, idiot", {"english": "idiot"}),
        ("你是个白痴", {}),
        ("أنت غبي جدا ولا تفهم شيئا", {}),
        ("یہ کیا بکواس ہے احمق", {"persian": "احمق"}),
    ],
)
def test_of_an_unknown_language_a_model_reads_only_its_own_words(text, read):
    if detection.pycld2 is None:
        pytest.skip("pycld2 has no wheel for this machine")
    assert parts_by_language(text) == {UNKNOWN: text} | read


def test_the_word_lists_alone_notice_a_foreign_sentence(monkeypatch):
    monkeypatch.setattr(detection, "pycld2", None)
    assert main_language(GERMAN, "english") == UNKNOWN
    assert list(parts_by_language("stfu lmao smh ngl fr bruh")) == ["english"]


def test_one_word_is_found_anywhere_in_a_long_text():
    start = time.process_time()
    parts = parts_by_language("what a day " * 20_000 + "احمق " + "what a day " * 70_000)
    assert list(parts) == ["english", "persian"]
    assert parts["persian"] == "احمق"
    assert time.process_time() - start < 5


def test_usual_texts_load_nothing_slow():
    script = """
import sys
from keras_offmask.languages import detection, word_lists
for text in "you idiot", "خیلی احمقی 😂", "It’s a fine day 🇺🇸🇺🇸":
    detection.parts_by_language(text)
assert not {"hazm", "ftfy", "wordsegment"} & set(sys.modules)
assert word_lists.word_ranks.cache_info().currsize == 1
"""
    subprocess.run([sys.executable, "-c", script], check=True)


PIECES = [
    "idiot",
    "احمق",
    "khafe sho",
    "дурак",
    "你好",
    GERMAN,
    "ہے",
    "ـ",
    "@a",
    "<b>",
    " ",
    "\ud800",
]


@given(st.lists(st.text(st.characters(), max_size=8) | st.sampled_from(PIECES)).map("".join))
def test_any_text_has_only_known_keys_with_unknown_first(text):
    parts = parts_by_language(text)
    assert set(parts) <= {"english", "persian", UNKNOWN}
    assert UNKNOWN not in list(parts)[1:]
    assert all(parts.values())
