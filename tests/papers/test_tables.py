import json

import numpy as np
import pandas as pd
import pytest

from keras_offmask import Config, read_corpus
from keras_offmask.evaluation.intervals import summarise
from keras_offmask.papers import counts, first_paper, mask_effect, records, second_paper
from keras_offmask.papers.attention import attention_by_mask
from keras_offmask.papers.display import Table
from keras_offmask.papers.method import Method, follow, framed_tokens
from keras_offmask.papers.mistakes import Mistakes
from keras_offmask.papers.recipes import english, on_solid

ROWS = read_corpus("sample", "english").train
TRUTH = (ROWS["label"] == "OFF").to_numpy(int)
PLAIN, MASKED = english("nuli", "plain"), english("nuli", "eq5")


@pytest.fixture(autouse=True)
def nothing_recorded(tmp_path, monkeypatch):
    (tmp_path / "results").mkdir()
    (tmp_path / "published").symlink_to(records.DATA / "published")
    monkeypatch.setattr(records, "DATA", tmp_path)
    monkeypatch.setenv("OFFMASK_DATA", str(tmp_path / "corpora"))
    monkeypatch.setattr("keras_offmask.corpora.downloads.HOST", "http://127.0.0.1:1")


def record(recipe, wrong, order=1):
    """Record a run on the sample that errs on the rows in the slice `wrong`."""
    predicted, folder = TRUTH.copy(), records.results_folder() / recipe.name
    predicted[wrong] ^= 1
    folder.mkdir()
    Config().save(folder / "config.json")
    about = dict.fromkeys(["corpus", "trained_on", "encoder", "processor"], "sample")
    metrics = summarise(TRUTH, predicted, ["NOT", "OFF"]) | about | {"notices": []}
    (folder / "metrics.json").write_text(json.dumps(metrics))
    table = ROWS[["id", "label"]].assign(prediction=np.array(["NOT", "OFF"])[predicted])
    table.assign(p_OFF=0.1 + 0.8 * predicted)[::order].to_csv(folder / "predictions.csv")


def test_a_table_shows_ours_beside_the_published_and_names_what_is_missing():
    record(PLAIN, slice(0))
    table = first_paper.table4()
    assert table.frame.loc["nuli", "plain", "Ours"]["OFF recall"] == 1
    assert table.frame.loc["nuli", "plain", "Published"]["OFF recall"] == 0.7125
    assert table.frame.loc["nuli", "eq5", "Ours"].isna().all()
    assert "reproduce olid-nuli-eq5 " in table.notes[-1]


@pytest.mark.parametrize(
    ("wrong", "finding"),
    [(slice(5), "helps"), (slice(80), "hurts"), (slice(1, 41), "no clear change")],
)
def test_runs_are_paired_by_id_and_the_finding_follows_the_test(wrong, finding):
    record(PLAIN, slice(40))
    record(MASKED, wrong, order=-1)
    row = mask_effect.in_english().frame.loc["nuli", "eq5"]
    assert (row["Finding"], row["Published change"]) == (finding, "+0.003")


def test_error_analysis_counts_what_changed_and_shows_texts_only_on_request():
    record(PLAIN, slice(0, 10))
    record(MASKED, slice(7, 12), order=-1)
    plain, masked = Mistakes.of(PLAIN), Mistakes.of(MASKED)
    assert masked.against(plain).frame.sum().tolist() == [3, 7, 2, len(ROWS) - 12]
    broken = masked.changed_from(plain, mended=False).frame
    assert sorted(broken.index) == ["11", "12"]
    assert "text" not in broken
    shown = Mistakes.of(MASKED, show_texts=True).changed_from(plain, mended=False).frame
    assert shown.loc["11", "text"] == ROWS["text"][10]


def test_solid_takes_the_stand_ins_place_once_it_is_there(tmp_path):
    assert "stands in" in counts.second_paper_counts("b").notes[0]
    assert second_paper.Development.of("cls_dense", "a").part == "validation"

    (tmp_path / "corpora/solid").mkdir(parents=True)
    lines = [f"{n}\ttweet\t{average}\t0.1" for n, average in enumerate([0.1, 0.39, 0.2, 0.4])]
    (tmp_path / "corpora/solid/task_b_distant.tsv").write_text("\n".join(lines))
    table = counts.second_paper_counts("b")
    assert (table.frame["Ours: solid"].tolist(), table.notes) == (["3 (75.0%)", "1 (25.0%)"], [])
    record(on_solid("cls_dense", "a"), slice(0))
    assert second_paper.table4().frame.loc["A", "cls_dense", "Ours"]["Accuracy"] == 1


def test_attention_goes_where_the_notebook_says(tiny_bert):
    method, text = Method.fit("english", encoder=str(tiny_bert)), "the idiot is good"
    scores = np.nan_to_num(framed_tokens(text, method.preprocessor)[1])
    attention = attention_by_mask(text, method)
    assert attention["eq5"][:, scores.argmax()] == pytest.approx(1, abs=0.01)
    assert attention["eq6"][:, scores < 0.6] == pytest.approx(0)
    assert attention["plain"].min() > 0


def test_a_text_in_a_table_stays_text_and_persian_runs_right_to_left():
    shown = Table(
        pd.DataFrame({"text": ["<b>", "@USER تو خوبی"]}, ["<i>", "x"]), ["<u>"]
    )._repr_html_()
    assert not any(tag in shown for tag in ("<b>", "<i>", "<u>"))
    assert '<div dir="rtl">@USER تو خوبی</div>' in shown


def test_a_followed_text_has_a_score_for_each_id_when_whole_words_have_them(classifier):
    steps = follow("you idiots", classifier).frame[""]
    assert steps["Tokens"] == "[CLS] you idiots idiots [SEP]"
    assert len(steps["Token scores"].split()) == len(steps["input_ids"].split()) == 5
