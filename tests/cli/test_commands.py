import io
import json
import os
import re
import shutil
import subprocess
import sys

import pandas as pd
import pytest

from keras_offmask import Classifier, OffmaskError
from keras_offmask.cli.main import COMMANDS
from tests.helpers.tiny_bert import comments

# Reports connections and TensorFlow, which neither a prediction nor a usage error may need.
WATCHED = """
import atexit, sys
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto", "os.fork"):
        print("NETWORK", event, file=sys.stderr)
        raise PermissionError(event)
sys.addaudithook(watch)
atexit.register(lambda: "tensorflow" in sys.modules and print("TENSORFLOW", file=sys.stderr))
from keras_offmask.cli.main import main
main()
"""


def in_a_process(*arguments, stdin="", **variables):
    # Some libraries hold back their telemetry where CI is set.
    environment = {name: value for name, value in os.environ.items() if name != "CI"} | variables
    command = [sys.executable, "-c", WATCHED, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", env=environment
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("french nuli plain", "english, persian"),
        ("english cnn plain", "Unknown head 'cnn'.*cnn2d"),
        ("english nuli eq7", "plain, eq5, eq6, soft"),
        ("english nuli", r"(?s)Usage.*eq5"),
        ("english nuli plain --epoch=1", r"Did you mean --epochs\?.*--encoder"),
        ("english nuli plain --epochs=many", "--epochs=many"),
        ("english nuli plain --epochs=0", "at least 1"),
        ("english nuli plain --corpus=x", "olid, hateval"),
        ("english nuli plain --score_corpora=x", "olid, hateval"),
        ("english nuli plain --score_unit=x", "token, word"),
        ("english nuli plain --data=absent.csv", "no file absent.csv"),
        ("english nuli plain --encoder=./absent", "no encoder folder.*bert-base-uncased"),
        ("english nuli eq5 --search_threshold", "needs the mask eq6"),
        ("english nuli plain --subtask=d", "a, b, c, all"),
        ("english nuli plain --subtask=b --target_precision=0.9", "level A's cut-off"),
        ("english nuli plain --vectors=a.vec", "goes with fasttext_bilstm"),
        ("english fasttext_bilstm eq5", "only the mask plain"),
        ("english fasttext_bilstm plain --corpus=sample --vectors=a.vec", "no file a.vec"),
        ("evaluate absent", "FILE or a --corpus"),
        ("other nuli plain", "--data"),
        ("train a.csv", "Give --language"),
        ("predict absent", "no model at absent"),
        ("predict absent --epochs=1", "Choose from: --out, --text_column"),
    ],
)
def test_a_mistake_lists_the_choices(command, arguments, message):
    with pytest.raises(OffmaskError, match=message):
        command(*arguments.split())


def test_a_mistake_is_one_line_with_no_traceback_and_no_tensorflow():
    result = in_a_process("english", "cnn", "plain")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)


def test_help_needs_no_tensorflow():
    result = in_a_process("train", "--help")
    assert "--target_precision" in result.stdout
    assert result.stderr == ""


def test_a_moved_model_predicts_with_no_cache_connection_or_tensorflow(trained, tmp_path):
    model, home = shutil.copytree(trained / "model", tmp_path / "moved مدل"), tmp_path / "home"
    home.mkdir()
    lines = "@you #idiot 😀\n\nNA\nتو خوب\n"
    result = in_a_process("predict", model, stdin=lines, HOME=str(home), HF_HOME=str(home))
    assert re.fullmatch(r"1 of 4 texts are not in English.*\n", result.stderr)
    table = pd.read_csv(io.StringIO(result.stdout), keep_default_na=False)
    assert table["text"].tolist() == lines.splitlines()
    assert table["prediction"][[0, 1, 3]].tolist() == ["OFF", "NOT", "NOT"]
    assert not list(home.iterdir())


def test_training_is_quiet_and_opens_no_connection(tiny_bert, tmp_path):
    texts, labels = comments(100)
    pd.DataFrame({"Comment": texts, "Label": labels}).to_excel(tmp_path / "mine.xlsx", index=False)
    flags = [f"--encoder={tiny_bert}", f"--out={tmp_path / 'run'}", "--epochs=1"]
    result = in_a_process("train", tmp_path / "mine.xlsx", "--language=english", *flags)
    assert result.returncode == 0, result.stderr
    assert "on mine.xlsx (15 validation rows)" in result.stdout
    expected = (
        "Training",
        "Epoch",
        "Checking",
        "Encoding",
        "The model is in",
        "The report is in",
        "Only",
        "TENSORFLOW",
    )
    assert all(line.startswith(expected) for line in result.stderr.splitlines() if line.strip())


def test_results_are_right_on_a_processor_without_bfloat16_or_vnni(trained):
    lines = "\n".join(comments(30, seed=4)[0])
    results = [
        in_a_process("predict", trained, stdin=lines, ONEDNN_MAX_CPU_ISA="AVX2"),
        in_a_process("predict", trained, "--full_precision", stdin=lines),
    ]
    plainer, exact = (pd.read_csv(io.StringIO(result.stdout))["p_OFF"] for result in results)
    assert plainer.tolist() == pytest.approx(exact, abs=0.05)


def test_predict_keeps_every_column_even_one_named_like_its_own(command, trained, tmp_path):
    (tmp_path / "in.csv").write_text("id,text,prediction\n007,=idiot,old\n008,,old\n")
    command("predict", trained, "in.csv", "--out=out.jsonl")
    first, second = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert list(first) == ["id", "text", "input_prediction", "prediction", "p_NOT", "p_OFF"]
    assert list(first.values())[:4] == ["007", "=idiot", "old", "OFF"]
    assert second["prediction"] == "NOT"


@pytest.mark.parametrize(("length", "out"), [(5_000_001, "out.csv"), (40_000, "out.xlsx")])
def test_a_row_past_a_limit_is_refused_before_any_is_scored(
    command, trained, tmp_path, monkeypatch, length, out
):
    (tmp_path / "in.txt").write_text("good day\n" * 5000 + "a" * length)
    monkeypatch.delattr(Classifier, "answers")
    with pytest.raises(OffmaskError, match=r"limit|at most"):
        command("predict", trained, "in.txt", f"--out={out}")


def test_an_interrupted_predict_leaves_no_output_and_the_input_whole(
    command, trained, tmp_path, monkeypatch
):
    def until_the_last_chunk(self, texts, cutoff, answers=Classifier.answers):
        if len(texts) < 4096:
            raise KeyboardInterrupt
        return answers(self, texts, cutoff)

    (tmp_path / "in.txt").write_text("good day\n" * 5000)
    monkeypatch.setattr(Classifier, "answers", until_the_last_chunk)
    with pytest.raises(KeyboardInterrupt):
        command("predict", trained, "in.txt", "--out=out.csv")
    assert {p.name: p.read_text() for p in tmp_path.iterdir()} == {"in.txt": "good day\n" * 5000}


def test_evaluate_writes_metrics_and_will_not_replace_a_training_run(command, trained, tmp_path):
    (tmp_path / "in.tsv").write_text("text\tlabel\nyou idiot\toffensive\nnice cat\tClean\n")
    assert "Macro-F1 1.000" in command("evaluate", trained, "in.tsv")
    assert json.loads((tmp_path / "runs/evaluation/metrics.json").read_text())["corpus"] == "in.tsv"
    with pytest.raises(OffmaskError, match="already holds"):
        command("evaluate", trained, "in.tsv", f"--out={trained}")


def test_explain_gives_offsets_as_json(command, trained):
    words = json.loads(command("explain", trained, "--format=json", "--", "-you idiot"))["words"]
    assert [(word["start"], word["end"]) for word in words] == [(1, 4), (5, 10)]
    assert command("explain", trained, "you idiot").splitlines()[3].endswith("idiot")


def test_scores_lists_the_top_tokens_or_looks_words_up(command, trained):
    top = pd.read_csv(io.StringIO(command("scores", trained, "--top=4")))
    assert set(top["token"]) == {"idiot", "moron", "stupid", "احمق"}
    looked_up = command("scores", trained, "IDIOT", "z").splitlines()
    assert float(looked_up[1].removeprefix("idiot,")) > 0.9
    assert looked_up[2] == "z,0.5"  # N-gram scores cover a word that never occurred.


@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "experiment"] + ["persian"])
def test_help_shows_an_example_and_explains_every_flag(command, name):
    lines = command(name, "--help").splitlines()
    assert lines[4].startswith(f"  keras-offmask {name} ")
    assert all(len(line.split()) > 2 for line in lines if line.startswith("  --"))


def test_help_puts_required_flags_first_and_there_is_a_version(command):
    assert "Required:\n  --language " in command("train", "--help")
    assert command("--version").startswith("keras-offmask 0.")
