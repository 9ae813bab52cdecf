"""Using a trained model: a file, one text, a cold start, and the share that cleaning takes."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import pandas as pd
from absl import flags

from benchmarks import pytorch_peers
from benchmarks.race import RunOf, Table, race, ratio, started
from keras_offmask import load, read_corpus
from keras_offmask.cli.predict import score_table
from keras_offmask.inference.windows import Windows
from keras_offmask.models.pretrained import find_encoder
from keras_offmask.tables import open_table

LANGUAGES = flags.DEFINE_list("languages", ["english", "persian"], "Those that `files` times.")

ROUNDS = 3
# Name: language, corpus, fewest characters, texts a round.
WORKLOADS = {
    "HatEval tweets": ("english", "hateval", 0, 1500),
    "TRAC-1, long": ("english", "trac1", 400, 60),
    "ParsOffensive comments": ("persian", "parsoffensive", 0, 1500),
    "Pars-OFF, long": ("persian", "pars_off", 220, 80),
}
DETOXIFY_SHARE = 0.4  # It is slow enough that a part of each round gives its rate.
ENCODER_FLOPS_A_TOKEN = 12 * 2 * 12 * 768**2


def texts_by_round(corpus: str, shortest: int, count: int) -> list[list[str]]:
    """Other texts in every round, so that no cache helps. The first round only warms up."""
    texts = read_corpus(corpus).train["text"].drop_duplicates().sample(frac=1, random_state=0)
    texts = texts[texts.str.len() >= shortest].tolist()
    return [texts[-count // 4 :], *(texts[n * count : (n + 1) * count] for n in range(ROUNDS))]


def files_by_round(
    folder: str, corpus: str, shortest: int, count: int
) -> Iterator[tuple[Path, list[str]]]:
    for number, texts in enumerate(texts_by_round(corpus, shortest, count)):
        file = Path(folder, f"{number}.csv")
        pd.DataFrame({"text": texts}).to_csv(file, index=False)
        yield file, texts


def file_scorer(run: Path) -> Callable[[Path], None]:
    classifier = load(run)
    return lambda file: score_table(classifier, open_table(file), file.with_suffix(".out.csv"))


def _text_scorer(run: Path) -> Callable[[Sequence[str]], object]:
    return load(run).predict


def _detoxify_folder() -> Path:
    return find_encoder(pytorch_peers.DETOXIFY_MODEL, "english").folder


def files(run_of: RunOf) -> Table:
    for name, (language, corpus, shortest, count) in WORKLOADS.items():
        if language not in LANGUAGES.value:
            continue
        classifier = load(run_of(language))
        preprocessor, encoder = classifier.preprocessor, classifier.meta.encoder
        contenders = {
            "ours": partial(file_scorer, run_of(language)),
            "tuned": partial(pytorch_peers.tuned_scorer, find_encoder(encoder, language).folder),
            "matrix": pytorch_peers.matrix_product,
        }
        if language == "english":
            contenders["detoxify"] = partial(pytorch_peers.detoxify, _detoxify_folder())
        few = 32 * round(count * DETOXIFY_SHARE / 32)
        with tempfile.TemporaryDirectory() as scratch, started(contenders) as turn:
            rounds = []
            for file, texts in files_by_round(scratch, corpus, shortest, count):
                rows = Windows(preprocessor, preprocessor.read(texts)).rows
                jobs = {"ours": file, "tuned": rows, "matrix": 30, "detoxify": texts[:few]}
                rounds.append({contender: jobs[contender] for contender in contenders})
            seconds = race(turn, rounds)

        tokens = sum(len(row.ids) for jobs in rounds[1:] for row in jobs["tuned"])
        rates = {who: tokens / sum(seconds[who]) for who in ("ours", "tuned")}
        limit = 30 * 2 * 2048 * 768 * 3072 / min(seconds["matrix"]) / ENCODER_FLOPS_A_TOKEN
        slowest = [time * count / few for time in seconds.get("detoxify", [])]
        yield {
            "Texts": name,
            "Encoder": encoder,
            "Runtime": classifier.engine.precision,
            "Texts/s": round(count / median(seconds["ours"])),
            "Tokens/s": round(rates["ours"]),
            "Tuned PyTorch, tokens/s": round(rates["tuned"]),
            "Floating-point limit, tokens/s": round(limit),
            "Against tuned PyTorch": ratio(seconds["tuned"], seconds["ours"]),
            "Against Detoxify's way": ratio(slowest, seconds["ours"]) if slowest else "",
        }


def _one_by_one(contender: Callable) -> Callable[[Sequence[str]], None]:
    score = contender()

    def score_each(texts: Sequence[str]) -> None:
        for text in texts:
            score([text])

    return score_each


def one_text(run_of: RunOf) -> Table:
    contenders = {
        "ours": partial(_one_by_one, partial(_text_scorer, run_of("english"))),
        "detoxify": partial(_one_by_one, partial(pytorch_peers.detoxify, _detoxify_folder())),
    }
    with started(contenders) as turn:
        for name, count in ("HatEval tweets", 80), ("TRAC-1, long", 20):
            by_round = texts_by_round(*WORKLOADS[name][1:3], count)
            seconds = race(turn, [dict.fromkeys(contenders, texts) for texts in by_round])
            yield {
                "Texts": name,
                "Ours, ms": round(1000 * median(seconds["ours"]) / count, 1),
                "Detoxify's way, ms": round(1000 * median(seconds["detoxify"]) / count, 1),
                "Ratio": ratio(seconds["detoxify"], seconds["ours"]),
            }


def _doubtful_text(run: Path, corpus: str, mark: str) -> str:
    model = load(run)
    texts = [" ".join(x.split()) for x in read_corpus(corpus).train["text"][:500] if mark in x]
    odds = (model.predict(texts)["p_OFF"] - model.outputs[0].rule.cutoff).abs()
    return texts[odds.argmin()]


def start_up(run_of: RunOf) -> Table:
    ours = ["-m", "keras_offmask"]
    # The slowest texts: a hashtag loads the word counts, and a doubtful text compiles the encoder.
    english, persian = (
        _doubtful_text(run_of(language), corpus, mark)
        for language, corpus, mark in [
            ("english", "hateval", "#"),
            ("persian", "parsoffensive", ""),
        ]
    )
    commands = {
        "`predict`, a clear English text": (["predict", run_of("english")], "What a lovely day"),
        "`predict`, a doubtful one with a hashtag": (["predict", run_of("english")], english),
        "`predict`, a clear Persian text": (["predict", run_of("persian")], "چه روز خوبی"),
        "`predict`, a doubtful one": (["predict", run_of("persian")], persian),
        "`predict ready`, that English text": (["predict", "ready"], english),
        "`predict ready`, that Persian text": (["predict", "ready"], persian),
        "`--help`": (["--help"], ""),
    }

    def turn(name: str, job: tuple[list, str]) -> tuple[float, None]:
        start, command = time.perf_counter(), [sys.executable, *ours, *job[0]]
        subprocess.run(command, input=job[1].encode(), capture_output=True, check=True)
        return time.perf_counter() - start, None

    for name, seconds in race(turn, [commands] * (1 + ROUNDS)).items():
        yield {"From process start": name, "Seconds": round(median(seconds), 2)}


def cleaning(run_of: RunOf) -> Table:
    english, persian = load(run_of("english")), load(run_of("persian"))
    english.predict(["#warmup 😀"] * 2)
    for name, classifier, texts in [
        ("OLID test tweets, thick with hashtags", english, read_corpus("olid").test["text"]),
        ("Pars-OFF test tweets", persian, read_corpus("pars_off").test["text"][:500]),
    ]:
        start = time.perf_counter()
        windows = Windows(classifier.preprocessor, classifier.preprocessor.read(texts))
        middle = time.perf_counter()
        windows.logits(classifier.scorer, classifier.outputs)
        share = f"{(middle - start) / (time.perf_counter() - start):.1%}"
        yield {
            "Texts": name,
            "ms a text": round(1000 * (middle - start) / len(texts), 2),
            "Share of scoring": share,
        }
    prose = " ".join(read_corpus("hateval").train["text"])
    letters = "".join(filter(str.isalpha, prose.encode("ascii", "ignore").decode()))
    for name, text in [
        ("100 kB of tweets", prose[-100_000:]),
        ("1 MB of tweets", prose[:1_000_000]),
        ("A hashtag of 5,000 letters", "#" + letters[:5000]),
        ("A hashtag of 50,000 letters", "#" + letters[-50_000:]),
    ]:
        start = time.perf_counter()
        Windows(english.preprocessor, english.preprocessor.read([text]))
        yield {
            "Texts": name,
            "ms a text": round(1000 * (time.perf_counter() - start)),
            "Share of scoring": "",
        }
