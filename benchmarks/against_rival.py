"""`fast` and `ready` beside the rival, on files and on single texts."""

import tempfile
from functools import cache, partial
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd
from absl import flags

from benchmarks import rival
from benchmarks.presets import run_of_preset
from benchmarks.race import RunOf, Table, race, ratio, started
from keras_offmask import ModelGroup, load, read_corpus
from keras_offmask.cleaning import hashtags
from keras_offmask.cli.main import collect_garbage_rarely
from keras_offmask.cli.predict import score_table
from keras_offmask.tables import open_table

ROUNDS = flags.DEFINE_integer(
    "rival_rounds", 3, "How many rounds follow the warm-up.", lower_bound=1
)

FILE_TEXTS, LONE_TEXTS = 5000, 500
OFFENSIVE_SHARES = 0.1, 0.5
TRAINED_ON = {"english": "olid", "persian": "pars_off"}
# The corpus that the texts come from, and how many of its rows make one text.
TRAFFIC = {
    ("english", "short"): ("hateval", 1),
    ("english", "long"): ("trac1", 3),
    ("persian", "short"): ("parsoffensive", 1),
    ("persian", "long"): ("parsoffensive", 6),
}


@cache
def _by_label(corpus: str) -> tuple[np.ndarray, np.ndarray]:
    rows = read_corpus(corpus).train
    return tuple(rows["text"][rows["label"] == label].to_numpy(object) for label in ("NOT", "OFF"))


def traffic(kind: tuple[str, str], share: float, count: int, seed: int) -> list[str]:
    """Draw distinct texts. In an offensive one, one row is offensive and any others harmless."""
    corpus, rows = TRAFFIC[kind]
    rng, offensive_count = np.random.default_rng(seed), round(share * count)
    harmless, offensive = (rng.permutation(texts) for texts in _by_label(corpus))
    cores = [*offensive[:offensive_count], *harmless[: count - offensive_count]]
    texts = [" ".join(rng.permutation([core, *rng.choice(harmless, rows - 1)])) for core in cores]
    return [texts[place] for place in rng.permutation(len(texts))]


def _ours(run: Path | str, one_by_one: bool):
    if not one_by_one:
        collect_garbage_rarely()  # As the command does.
    model = load(run)
    model.warm_up()
    members = [model[x] for x in model.languages] if isinstance(model, ModelGroup) else [model]

    def score_file(file: Path) -> None:
        # The rounds draw on the same rows, so each starts with no word remembered.
        for member in members:
            vars(member.preprocessor).pop("_words", None)
        hashtags._likeliest_words.cache_clear()
        score_table(model, open_table(file), file.with_suffix(".out.csv"))

    return (lambda texts: [model.predict([x]) for x in texts][-1]) if one_by_one else score_file


def _rounds(kind: tuple[str, str], share: float, count: int, one_by_one: bool) -> list[list[str]]:
    """The first round only warms up. No single text comes twice."""
    if one_by_one:
        texts = traffic(kind, share, count * (1 + ROUNDS.value), seed=0)
        return [texts[start : start + count] for start in range(0, len(texts), count)]
    return [
        traffic(kind, share, count if seed else count // 4, seed)
        for seed in range(1 + ROUNDS.value)
    ]


def _rival(language: str, one_by_one: bool):
    score = rival.scorer(language)
    if one_by_one:
        return lambda job: [score(([text], job[1])) for text in job[0]][-1]
    return lambda job: score(job)[-1]


def _beside_the_rival(count: int, one_by_one: bool) -> Table:
    for kind, share in product(TRAFFIC, OFFENSIVE_SHARES):
        contenders = {
            "fast": partial(_ours, run_of_preset("fast", TRAINED_ON[kind[0]]), one_by_one),
            "ready": partial(_ours, "ready", one_by_one),
            "rival": partial(_rival, kind[0], one_by_one),
        }
        with tempfile.TemporaryDirectory() as scratch, started(contenders) as turn:
            trial = traffic(kind, share, count // 12, seed=99)
            choices = rival.SETTINGS[:2] if one_by_one else rival.SETTINGS
            turn("rival", (trial, choices[0]))
            best = min(choices, key=lambda settings: turn("rival", (trial, settings))[0])
            rounds = []
            for number, texts in enumerate(_rounds(kind, share, count, one_by_one)):
                file = Path(scratch, f"{number}.csv")
                pd.DataFrame({"text": texts}).to_csv(file, index=False)
                job = texts if one_by_one else file
                rounds.append({"fast": job, "ready": job, "rival": (texts, best)})
            seconds = race(turn, rounds)
        yield {
            "Texts": ", ".join(kind),
            "Characters": round(np.mean([len(text) for text in texts])),
            "Offensive": f"{share:.0%}",
            **{f"{name}, texts/s": round(count / median(seconds[name])) for name in contenders},
            **{f"{x}'s ratio": ratio(seconds["rival"], seconds[x]) for x in ("fast", "ready")},
            "Its settings": tuple(best),
        }


def files(_: RunOf) -> Table:
    return _beside_the_rival(FILE_TEXTS, one_by_one=False)


def one_text(_: RunOf) -> Table:
    return _beside_the_rival(LONE_TEXTS, one_by_one=True)
