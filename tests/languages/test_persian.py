import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.languages.persian import ALPHABET, COMMON_VARIANTS, clean_persian

ZWNJ = "\u200c"
persian_texts = st.text(ALPHABET + "   ")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("سلام😂دوست ❤️ 👍🏽 🇮🇷 ★", "سلام دوست"),
        ("🤦\u200d♂\ufe0f 1\ufe0f\u20e3", ""),
        ("@USER @ali.reza_7 سلام@sara", "سلام"),
        ("https://example.com/a_1#b", ""),
        ("ببین URL @URL t.me/abc", "ببین"),
        ("سال ۱۴۰۰ و 2021 و ٣٫٥ و 12:30", "سال و و و"),
        ("#روز_خوب#هوا", "روز خوب هوا"),
        ("خووووووبه!!!!", "خووبه!!"),
        ("گراییدن", "گراییدن"),
        ("خوـوَو\u200cوب", "خووب"),
        ("كتاب علي", "کتاب علی"),
        ("ســـلام", "سلام"),
        ("مُعَلِّم حتماً", "معلم حتما"),
        ("ﺳﻼﻡ ﻛ\ufe76ﺘﺎﺏ ﷲ", "سلام کتاب الله"),
        ("خانۀ خانهٔ مسأله آب رئیس", "خانه خانه مساله آب رئیس"),
        ("ڪتاب ڳل ۆ", "کتاب گل و"),
        ("﷽", "بسم الله الرحمن الرحیم"),
        ("“چرا”، «نه»؟", '"چرا"، «نه»؟'),
    ],
)
def test_exact_results(text, expected):
    assert clean_persian(text) == expected


@pytest.mark.parametrize("gap", [ZWNJ, " ", "", ZWNJ + " "])
@pytest.mark.parametrize(
    "word",
    [
        "می|روم",
        "نمی|دانم",
        "بی|شعور",
        "کتاب|ها",
        "کتاب|هایشان",
        "خانه|ها",
        "بزرگ|ترین",
        "رفته|اند",
        "خانه|ی",
        "دوست|شون",
        "بی|ادب|تر|ها",
    ],
)
def test_an_affix_is_joined_however_it_was_typed(word, gap):
    assert clean_persian(f"این {word.replace('|', gap)}.") == f"این {word.replace('|', '')}."


@pytest.mark.parametrize("text", ["کمی آب", "آبی روشن", "آن ترانه", "گفت که ای دوست", "آقای هادی"])
def test_separate_words_stay_separate(text):
    assert clean_persian(text) == text


@given(text=persian_texts)
def test_arabic_letters_and_decoration_change_nothing(text):
    decorated = "ـَ".join(text.replace("ی", "ي").replace("ک", "ك"))
    assert clean_persian(decorated) == clean_persian(text)


def test_letters_that_skip_hazm_end_up_as_hazm_would_have_them():
    from hazm import Normalizer

    normalize = Normalizer(seperate_mi=False).normalize
    for letter in ALPHABET + "".join(filter(str.isalpha, COMMON_VARIANTS)):
        # hazm leaves a few variants, such as ة, as they are.
        assert normalize(letter) in (clean_persian(letter), letter)


def test_hazm_opens_no_connection():
    script = """
import sys
network_use = {"socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"}
events = []
def refuse(event, arguments):
    if event in network_use:
        events.append(event)
        raise OSError(event)
sys.addaudithook(refuse)
from keras_offmask import clean
clean("\\u06ab", "persian")
print("hazm" in sys.modules, "tensorflow" in sys.modules, events)
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2])
    assert output.strip() == b"True False []"
