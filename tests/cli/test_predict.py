import json
import os
import resource
import select
import signal
import subprocess
import sys
import time
import zipfile

import pandas as pd
import pytest

from keras_offmask import OffmaskError

PREDICT = [sys.executable, "-m", "keras_offmask", "predict"]


def answer(process):
    assert select.select([process.stdout], [], [], 60)[0], "no answer while the pipe is open"
    return process.stdout.readline().decode()


@pytest.mark.parametrize(
    ("header", "lines"),
    [
        ("", ["comment", "you idiot", "", "post, please"]),
        ("", ["text", "you idiot"]),
        ("", ["post, please", "you idiot"]),
        ("id,text\n", ["1,nice cat", "2,you idiot\n"]),
        ("", ['{"body": "nice cat"}', '{"body": "you idiot", "late": 1}']),
    ],
)
def test_a_bot_gets_each_answer_while_its_pipe_stays_open(trained, header, lines):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*PREDICT, trained], **pipes) as process:
        process.stdin.write(header.encode())
        answers = []
        for line in lines:
            process.stdin.write(f"{line}\n".encode())
            if not answers:
                assert "prediction" in answer(process)
            answers.append(answer(process))
        process.stdin.close()
        assert (process.stdout.read(), process.wait()) == (b"", 0)
    assert [",OFF," in found for found in answers] == ["idiot" in line for line in lines]


def test_rows_with_no_text_are_counted_and_most_of_them_stop_the_run(
    command, trained, tmp_path, caplog
):
    caplog.set_level("WARNING")
    (tmp_path / "a.jsonl").write_text('{"text": "nice"}\n{"body": "you idiot"}\n')
    command("predict", trained, "a.jsonl")
    assert "1 of 2 rows have no text in text" in caplog.text
    (tmp_path / "a.csv").write_text("id,text\n1,nice\n2,\n3, \n")
    with pytest.raises(OffmaskError, match="2 of 3 rows have no text"):
        command("predict", trained, "a.csv", "--out=out.csv")
    assert not (tmp_path / "out.csv").exists()


@pytest.mark.parametrize("room", [2000, 100_000])
@pytest.mark.parametrize("out", ["out.xlsx", "out.csv.gz", "out.parquet"])
def test_a_full_disk_gives_one_line_and_leaves_nothing(trained, tmp_path, out, room):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    pd.DataFrame({"text": "a", "id": [os.urandom(300).hex() for _ in range(900)]}).to_csv(
        tmp_path / "in.csv"
    )
    command = [*PREDICT, trained, "in.csv", f"--out={out}"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, preexec_fn=limit)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


def test_a_rerun_removes_what_a_killed_run_left(command, trained, tmp_path):
    with subprocess.Popen([*PREDICT, trained, "--out=out.xlsx"], stdin=subprocess.PIPE) as process:
        process.stdin.write(b"a very good day\n" * 10_000)
        process.stdin.flush()
        while not list(tmp_path.glob(".partial-*/openpyxl*")):
            assert process.poll() is None
            time.sleep(0.05)
        (tmp_path / "in.txt").write_text("nice\n")
        command("predict", trained, "in.txt", "--out=out.xlsx")
        assert len(list(tmp_path.glob(".partial-*"))) == 1  # It is still in use.
        process.send_signal(signal.SIGKILL)
    command("predict", trained, "in.txt", "--out=out.xlsx")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.txt", "out.xlsx"]


def test_an_emoji_survives_a_cp1252_console(trained):
    command = [*PREDICT[:-1], "explain", trained, "idiot 😀", "--format=json"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert json.loads(output)["text"] == "idiot 😀"


def test_a_strict_workbook_is_named_as_such(command, trained, tmp_path):
    pd.DataFrame({"text": ["a"]}).to_excel(tmp_path / "plain.xlsx")
    with (
        zipfile.ZipFile(tmp_path / "plain.xlsx") as plain,
        zipfile.ZipFile("strict.xlsx", "w") as strict,
    ):
        for name in plain.namelist():
            content = plain.read(name)
            for part, rest in (b"spreadsheetml", b"main"), (b"officeDocument", b"relationships"):
                content = content.replace(
                    b"schemas.openxmlformats.org/%b/2006/%b" % (part, rest),
                    b"purl.oclc.org/ooxml/%b/%b" % (part, rest),
                )
            strict.writestr(name, content)
    with pytest.raises(OffmaskError, match="Strict Open XML"):
        command("predict", trained, "strict.xlsx")


def test_a_cell_past_the_limit_is_named_as_that(command, trained, tmp_path):
    (tmp_path / "a.csv").write_text("id,text\n1," + "a" * (17 << 20))
    with pytest.raises(OffmaskError, match="line 2 has a cell of over 16,777,216 characters"):
        command("predict", trained, "a.csv")


def test_python_joins_pieces_decodes_bytes_and_reports_what_is_missing(classifier, caplog):
    caplog.set_level("WARNING")
    texts = [["you ", {"type": "bold", "text": "idiot"}], "احمق".encode(), None]
    assert classifier.predict(texts).equals(classifier.predict(["you idiot", "احمق", ""]))
    assert "missing, and so pass as harmless: 1" in caplog.text
