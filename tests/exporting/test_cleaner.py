from functools import cache
from unittest.mock import patch

import pytest
import regex
from hypothesis import example, given, settings
from hypothesis import strategies as st

from keras_offmask.config import ModelSettings
from keras_offmask.exporting import patterns
from keras_offmask.exporting.cleaner import CLEANERS, clean
from keras_offmask.languages import LANGUAGES
from keras_offmask.models.backend import tf
from keras_offmask.preprocessing.cleaner import Cleaner

# Each rule of cleaning has a case here.
CASES = [
    *["", "\x00", "\u0301", "you", "Idiot", "IEEE", "xviii", "PS4", "$5m", "12.5", "2*3*4", "a<b"],
    *["&amp;amp;", "&#x41;", "&#065;", "&#150;", "&#0;", "&bogus;", "&#9999999;", "&#xD800;"],
    *["f.u.c.k", "j-e-r-k", "1d10t", "a$$hole", "sh!t", "sooooo", "goooood", "Fuuuckkk", "asss"],
    *["<p>", "id<i>i</i>ot", "<img alt='moron'>", "-->", "[b]so[/b]", "[site](http://x.y)"],
    *["**big**", "_so_", "~~no~~", "id**io**t", "**_both_**", "@a__b__c", "you\u2800fool"],
    *["іdіоt", "ｗｉｄｅ", "café", "cafe\u0301", "ƒuck", "sık", "id\u200biot", "crÃ¨me"],
    *["😂😂 😂", "👍🏽", "❤️", "👨‍👩‍👧", "1️⃣", "🇮🇷", "🇫🇺🇨🇰", "what\u200babsolute\u200bidiot"],
    *[
        "@ann",
        "@USER",
        "@USERS",
        "@ss",
        "cr@p",
        "a@b.com",
        "www.a",
        "t.co/",
        "URL",
        "http://a.b/c.",
    ],
    *["#NotMyProblem", "#foo_bar#baz", "(#é)", "#", "sh#t", "#maga2020", "#thisisatest"],
    *[
        "می روم",
        "کتاب ها",
        "خانه ام",
        "سلاااام",
        "۱حمق",
        "كيك",
        "خَر",
        "ا ح م ق",
        "می\u200cشود",
        "ﺳﻼم",
    ],
]
TEXTS = st.lists(st.sampled_from(CASES), max_size=5).map(", and ".join)
SETTINGS = [
    ModelSettings("english", undisguise=True),
    ModelSettings("english", allowed_terms=("big", "YOU, and")),
    ModelSettings("persian", undisguise=True, name_emoji=True),
    ModelSettings("persian"),
    ModelSettings("other", undisguise=True),
]


def strings(tensor):
    return [x.decode() for x in tensor.numpy()]


@cache
def cleaners(config):
    spec = [tf.TensorSpec([None], tf.string)]
    return Cleaner(config), tf.function(lambda x: clean(x, config), spec, autograph=False)


@pytest.mark.parametrize("config", SETTINGS, ids=lambda x: f"{x.language}-{x.undisguise}")
@settings(max_examples=25)
@given(st.lists(TEXTS, max_size=8))
@example(CASES)
@example([])
def test_the_graph_cleans_as_python_does(config, texts):
    python, graph = cleaners(config)
    with patch("keras_offmask.languages.persian.in_persian_script", str):  # The graph has none.
        assert strings(graph(tf.constant(texts, tf.string))) == [*map(python, texts)]


def test_every_language_has_a_graph():
    assert set(CLEANERS) == set(LANGUAGES)


def test_thousands_of_terms_may_be_allowed():
    config = ModelSettings("other", allowed_terms=tuple(f"term{x}" for x in range(3000)))
    assert strings(clean(tf.constant(["a Term7 b term2999s term3000"]), config)) == ["a b term3000"]


@pytest.mark.parametrize(
    "source", [r"(?<!\w)a+(?!\w)", r"\bé(?=b(?<=éb)a?\b)", r"(?<=a)b|(?<![ab]{2}) (?!b)"]
)
@given(st.lists(st.text("abé ", max_size=8), max_size=4))
def test_lookarounds_work_though_re2_has_none(source, texts):
    pattern = regex.compile(source)
    found = patterns.sub(pattern, r"<\0>", tf.constant(texts, tf.string))
    assert strings(found) == [pattern.sub(r"<\g<0>>", text) for text in texts]


def test_a_pattern_that_cannot_be_translated_is_refused():
    with pytest.raises(ValueError, match="RE2 has nothing like"):
        patterns.sub(regex.compile(r"(.)\1"), "", tf.constant(["aa"]))


def test_a_text_cannot_bring_markers_of_its_own():
    texts = tf.constant([f"a{patterns.CUT}b{patterns.END} @ann"])
    assert strings(clean(texts, ModelSettings("other"))) == ["a\ue000b\ue000 @USER"]
