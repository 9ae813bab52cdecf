import io

import pandas as pd
import pytest

from keras_offmask import ErrorAnalysis, OffmaskError

ROWS = pd.DataFrame(
    [
        ("so SICK of this", "NOT", "OFF"),
        ("#sick beats", "NOT", "NOT"),
        ("you make me sick, smh", "OFF", "NOT"),
        ("homesick", "NOT", "OFF"),
        ("gtfo, f*ck!", "OFF", "OFF"),
    ],
    columns=["text", "label", "prediction"],
)


def test_errors_are_counted_by_whole_word_and_by_word_list():
    groups = {"sick": ["sick"], "slang": ["SMH", "f*ck!"], "none": [""]}
    table = ErrorAnalysis(ROWS, "english").by_word(groups).set_index("words")
    counts = table[["texts", "errors", "labelled_OFF", "NOT_as_OFF", "OFF_as_NOT"]]
    assert counts.to_numpy().tolist() == [
        [5, 3, 2, 2, 1],
        [3, 2, 1, 1, 1],
        [2, 1, 2, 0, 1],
        [0] * 5,
    ]
    assert ErrorAnalysis(ROWS, "english").mistakes(["sick"]).index.tolist() == [0, 2]


def test_persian_words_match_however_they_are_typed():
    rows = pd.DataFrame({"text": ["خيلي كثيفي"], "label": "OFF", "prediction": "NOT"})
    assert ErrorAnalysis(rows, "persian").by_word(["کثیفی"])["errors"].tolist() == [1, 1]


def test_without_words_those_that_go_with_errors_come_first():
    texts = ["the boring day"] * 6 + ["the fine day"] * 30
    rows = pd.DataFrame({"text": texts, "label": "NOT", "prediction": ["OFF"] * 5 + ["NOT"] * 31})
    assert ErrorAnalysis(rows, "english").by_word()["words"].tolist() == ["(all texts)", "boring"]


@pytest.mark.parametrize("language", ["english", "persian", "other"])
def test_the_placeholder_of_handles_is_no_word(language):
    texts = ["@ann @bob"] * 6 + ["fine"] * 30
    rows = pd.DataFrame({"text": texts, "label": "NOT", "prediction": ["OFF"] * 5 + ["NOT"] * 31})
    assert ErrorAnalysis(rows, language).troublesome_words() == []


def test_the_command_finds_a_runs_texts_by_id(command, joint, tmp_path):
    (tmp_path / "in.csv").write_text("text,label\nvery good day,NOT\ndog idiot a day,IND\n")
    (tmp_path / "list.txt").write_text("dog\ncat\n")
    command("evaluate", joint, "in.csv", "--out=report")
    flags = ["report", "--data=in.csv", "--subtask=c", "--word_list=list.txt"]
    table = pd.read_csv(io.StringIO(command("errors", *flags, "good,nice")))
    assert table[["words", "IND_as_GRP"]][1:].to_numpy().tolist() == [
        ["good,nice", 0],
        ["list.txt", 1],
    ]
    assert "dog idiot a day" in command("errors", *flags, "--examples")

    with pytest.raises(OffmaskError, match=r"Give the run's in\.csv as --data"):
        command("errors", "report")
    (tmp_path / "in.csv").write_text("text,label\ndog idiot a day,IND\n")
    with pytest.raises(OffmaskError, match="not those that"):
        command("errors", *flags)
