"""The ready models on texts that they never learned from, beside Detoxify and Perspective."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
from absl import flags

from benchmarks import unseen_corpora
from benchmarks.hidden_insults import handbook_words, prose
from benchmarks.presets import identity_sentences
from benchmarks.race import RunOf, Table
from keras_offmask import ModelGroup, load, read_corpus
from keras_offmask.corpora.written_rows import ATTRIBUTES
from keras_offmask.evaluation.baselines import character_ngrams
from keras_offmask.outputs.metrics import macro_f1, roc_auc
from keras_offmask.storage.seen_texts import keys_of
from keras_offmask.support.hardware import HAS_BFLOAT16
from keras_offmask.training.ready import english_sources, persian, recipe
from keras_offmask.training.ready.english import ATTACKS, MEASURED, is_among
from keras_offmask.training.ready.teacher import Teacher

READY = flags.DEFINE_string("ready", "ready", "The folder of the two ready models.")

CHECKS = Path(__file__).with_name("checks")
# Detoxify is slow, and the area under the ROC curve does not depend on the classes' shares.
ROWS_A_CLASS = 1000


@cache
def _ready() -> ModelGroup:
    return load(READY.value)


@cache
def _detoxify() -> Teacher:
    return Teacher(
        Path(flags.FLAGS.runs, "detoxify"), "bfloat16" if HAS_BFLOAT16 else "float32", 512
    )


def _unlearned(rows: pd.DataFrame) -> pd.DataFrame:
    """Leave out the texts that Jigsaw's corpus has too, as both models learned from that."""

    def letters(texts: pd.Series) -> pd.Series:
        return texts.str.lower().str.replace("[^a-z]", "", regex=True)

    rows = rows.dropna(subset="text")
    return rows[~letters(rows["text"]).isin(letters(english_sources.jigsaw()["text"]))]


def _sample(rows: pd.DataFrame, by: str = "is_offensive") -> pd.DataFrame:
    return rows.sample(frac=1, random_state=0).groupby(by).head(ROWS_A_CLASS)


def _auc(truth: Iterable, scores: Iterable) -> str:
    return f"{roc_auc(np.asarray(truth, bool), np.asarray(scores)):.3f}"


def beside_detoxify(_: RunOf) -> Table:
    pairs = []
    for name, read in unseen_corpora.UNSEEN.items():
        rows = _sample(_unlearned(read()))
        texts, truth = rows["text"].tolist(), rows["is_offensive"]
        pairs.append(
            [
                _auc(truth, x)
                for x in (_ready().answers(texts)["p_OFF"], _detoxify()(texts)["offence"])
            ]
        )
        yield {"Corpus": name, "Rows": len(rows), "Ours": pairs[-1][0], "Detoxify": pairs[-1][1]}
    ours, theirs = np.array(pairs, float).mean(axis=0)
    yield {"Corpus": "Mean", "Rows": "", "Ours": f"{ours:.3f}", "Detoxify": f"{theirs:.3f}"}


def beside_perspective(_: RunOf) -> Table:
    rows = _unlearned(unseen_corpora.wiki_context())
    yield {
        "Rows": len(rows),
        "Offensive": rows["is_offensive"].sum(),
        "Ours": _auc(rows["is_offensive"], _ready().answers(rows["text"])["p_OFF"]),
        "Perspective": _auc(rows["is_offensive"], rows["perspective"]),
    }


def attributes(_: RunOf) -> Table:
    """The area under the ROC curve, on each set of rows that has a truth for an attribute."""
    jigsaw = english_sources.jigsaw().dropna()
    jigsaw = jigsaw[is_among(jigsaw["text"], MEASURED)]
    scored = _unlearned(unseen_corpora.perspective_scores())
    violence, toxigen = unseen_corpora.ethos_violence(), unseen_corpora.toxigen()
    sets = {
        "Held-out Jigsaw rows": jigsaw[["text", *ATTACKS]],
        "Perspective's scores, from 0.5": scored[["text"]].assign(
            **{x: scored[x.upper()] for x in ATTRIBUTES}
        ),
        "ETHOS's violence": violence.rename(columns={"is_offensive": "threat"}),
        "ToxiGen's lewdness": toxigen.rename(columns={"is_lewd": "sexually_explicit"}),
        "Persian, model-written": pd.read_csv(CHECKS / "persian/attributes.tsv", sep="\t"),
    }
    for name, rows in sets.items():
        answers = _ready().answers(rows["text"])
        yield {"Truth": name, "Rows": len(rows)} | {
            x: _auc(rows[x] >= 0.5, answers[f"p_{x}"]) if x in rows else "" for x in ATTRIBUTES
        }


def lines(language: str, name: str) -> list[str]:
    path = CHECKS / language / f"{name}.txt"
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


def _flagged(texts: Iterable[str]) -> np.ndarray:
    return _ready().answers(list(texts))["prediction"] == "OFF"


def _by_language(name: str, english: list[str], persian: list[str]) -> dict[str, str]:
    cells = [f"{_flagged(x).mean():.1%} of {len(x):,}" if x else "" for x in (english, persian)]
    return {"Texts": name, "English": cells[0], "Persian": cells[1]}


def _held_out_and_passed(rows: pd.DataFrame) -> list[str]:
    """These corpora have no labels, so Detoxify says which texts are harmless."""
    texts = rows["text"][is_among(rows["text"], MEASURED)].head(1500).tolist()
    return [x for x, p in zip(texts, _detoxify()(texts)["offence"], strict=True) if p < 0.5]


def _filled(language: str, slot: str) -> list[list[str]]:
    words = lines(language, slot)
    return [[frame.format(word) for word in words] for frame in lines(language, f"frames-{slot}")]


def _agreement(frames: list[list[str]]) -> float:
    return np.mean([a == b for texts in frames for a, b in combinations(_flagged(texts), 2)])


def checks(_: RunOf) -> Table:
    """The share of each set that is flagged at the default cut-off."""
    languages = _ready().languages
    for name in sorted({path.stem for path in CHECKS.glob("*/*.txt")} - {"groups", "names"}):
        if not name.startswith("frames"):
            yield _by_language(name, *(lines(language, name) for language in languages))
    yield _by_language("harmless sentences about groups", *map(identity_sentences, languages))
    rng = np.random.default_rng(0)
    book = ([prose(handbook_words(x), 25, rng) for _ in range(1000)] for x in languages)
    yield _by_language("harmless: 25 words of the Debian handbook", *book)
    yield _by_language("harmless: Reddit", _held_out_and_passed(english_sources.goemotions()), [])
    tweets = persian.persian_abusive()
    tweets = tweets["text"][
        is_among(tweets["text"].map(persian.cleaned), MEASURED) & (tweets["offence"] == 0)
    ]
    yield _by_language(
        "harmless: tweets",
        _held_out_and_passed(english_sources.tweeteval_sentiment()),
        tweets.tolist(),
    )
    emoji = english_sources.hatemoji(("test",))
    yield _by_language(
        "Hatemoji's test set, hateful", emoji["text"][emoji["offence"] == 1].tolist(), []
    )
    for slot in "groups", "names":
        filled = {language: _filled(language, slot) for language in languages}
        yield _by_language(
            f"harmless frames with {slot}",
            *([x for y in own for x in y] for own in filled.values()),
        )
        yield {"Texts": f"the same verdict after a swap of {slot}"} | {
            language.title(): f"{_agreement(own):.1%}" for language, own in filled.items()
        }


def left_out_model(name: str) -> Path:
    """The Persian recipe without one corpus. It is trained if it is missing."""
    out = Path(flags.FLAGS.runs, f"ready-persian-without-{name}")
    return (
        out / "persian"
        if (out / "persian").exists()
        else recipe.rebuild("persian", out, [name]).folder
    )


def persian_corpora(_: RunOf) -> Table:
    """Pars-OFF's test set, and then each corpus on a model that left it out."""
    test = read_corpus("pars_off").test
    every = persian.corpus_rows()
    trials = {
        "Pars-OFF's test set": (
            _ready()["persian"],
            every,
            test.assign(offence=test["label"] == "OFF"),
        )
    }
    for name in persian.PERSIAN_SOURCES:
        rest, own = every[every["source"] != name], every[every["source"] == name]
        trials[f"{name}, left out"] = load(left_out_model(name)), rest, own
    for name, (model, rest, rows) in trials.items():
        learned, texts = ([*map(persian.cleaned, x["text"])] for x in (rest, rows))
        is_new = ~np.isin(keys_of(texts), keys_of(learned))
        truth, answers = rows["offence"].to_numpy(int)[is_new], model.answers(rows["text"][is_new])
        odds = np.diff(character_ngrams(learned, rest["offence"].to_numpy(int), texts))[is_new, 0]
        yield {
            "Rows": name,
            "Count": len(truth),
            "Macro-F1": f"{macro_f1(truth, (answers['prediction'] == 'OFF').astype(int)):.3f}",
            "N-grams' macro-F1": f"{macro_f1(truth, (odds >= 0).astype(int)):.3f}",
            "ROC AUC": _auc(truth, answers["p_OFF"]),
            "N-grams' ROC AUC": _auc(truth, odds),
        }
