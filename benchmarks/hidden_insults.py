"""Whether an insult is still found inside harmless prose, and what that costs in false alarms."""

import html
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
import regex
from absl import flags

from benchmarks.presets import runs_by_task
from benchmarks.race import RunOf, Table
from keras_offmask import Classifier, load, read_corpus

HANDBOOK = flags.DEFINE_string(
    "handbook", "/usr/share/doc/debian-handbook/html", "The HTML of Debian's debian-handbook."
)

LENGTHS = 15, 150, 500  # words
PROSE_TEXTS = 200
EDITIONS = {"english": ("en-US", r"\p{Latin}+"), "persian": ("fa-IR", r"\p{Arabic}+")}
# Corpora that the measured models never saw, whose harmless rows stand for a comment thread.
COMMENTS = {"english": "trac1", "persian": "parsoffensive"}
PARAGRAPH = regex.compile(r'<div[^>]* class="para">(.*?)</div>', regex.DOTALL)


@cache
def handbook_words(language: str) -> list[str]:
    """The book's second half. Its first half served to design the method."""
    edition, script = EDITIONS[language]
    pages = sorted(Path(HANDBOOK.value, edition).glob("*.html"))
    if not pages:
        raise SystemExit("Install Debian's package debian-handbook, or give --handbook a copy.")
    found = (text for page in pages for text in PARAGRAPH.findall(page.read_text("utf-8")))
    texts = [html.unescape(regex.sub("<[^>]*>", "", text)) for text in found]
    # Parts of a translation are still in English.
    texts = [x for x in texts if len(regex.findall(script, x)) > 0.8 * len(x.split()) >= 12]
    return " ".join(texts[len(texts) // 2 :]).split()


@cache
def comment_words(language: str) -> list[str]:
    rows = read_corpus(COMMENTS[language]).train
    return " ".join(rows["text"][rows["label"] == "NOT"].tail(2500)).split()


def prose(words: Sequence[str], length: int, rng: np.random.Generator, hidden: str = "") -> str:
    """Running words from any point, with `hidden` between any two of them or at either end."""
    start, place = rng.integers(len(words) - length), rng.integers(length + 1)
    taken = words[start : start + length]
    return " ".join([*taken[:place], hidden, *taken[place:]]).strip()


def measure(_: RunOf) -> Table:
    for names, runs in runs_by_task():
        if names["Level"] != "a" or names["Corpus"] not in ("olid", "pars_off"):
            continue
        models, test = [load(run) for run in runs], read_corpus(names["Corpus"]).test
        language, offensive = models[0].config.language, test["text"][test["label"] == "OFF"]
        found_alone = [offensive[_is_flagged(model, offensive)] for model in models]
        for length in LENGTHS:
            book = partial(prose, handbook_words(language), length)
            thread = partial(prose, comment_words(language), length)
            nothing = [[""] * PROSE_TEXTS] * len(models)
            yield names | {
                "Words of prose": length,
                "Still found": _share_flagged(models, book, found_alone),
                "Prose flagged": _share_flagged(models, book, nothing),
                "Joined harmless comments flagged": _share_flagged(models, thread, nothing),
            }


def _share_flagged(models: Sequence[Classifier], around: Callable, hidden: Sequence) -> str:
    """The mean over the seeds' models, each with its own texts to hide."""
    rng = np.random.default_rng(0)
    shares = [
        _is_flagged(model, [around(rng, text) for text in texts]).mean()
        for model, texts in zip(models, hidden, strict=True)
    ]
    return f"{np.mean(shares):.1%}"


def _is_flagged(model: Classifier, texts: Sequence[str]) -> np.ndarray:
    return (model.predict(texts)["prediction"] == "OFF").to_numpy()
