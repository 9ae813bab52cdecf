import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from keras_offmask import Config, OffmaskError, read_corpus
from keras_offmask.evaluation.intervals import summarise
from keras_offmask.languages import LANGUAGES
from keras_offmask.papers import counts, records
from keras_offmask.papers.display import TextTable
from keras_offmask.papers.method import Method
from keras_offmask.papers.recipes import english, on_solid
from keras_offmask.papers.second_paper import Development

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


def record(recipe, wrong, order=1, **more):
    """Record a run on the sample that errs on the rows in the slice `wrong`."""
    predicted, folder = TRUTH.copy(), records.results_folder() / recipe.name
    predicted[wrong] ^= 1
    folder.mkdir()
    Config().save(folder / "config.json")
    about = dict.fromkeys(["corpus", "trained_on", "encoder", "processor"], "sample")
    metrics = summarise(TRUTH, predicted, ["NOT", "OFF"]) | about | {"notices": []} | more
    (folder / "metrics.json").write_text(json.dumps(metrics))
    table = ROWS[["id", "label"]].assign(prediction=np.array(["NOT", "OFF"])[predicted])
    table.assign(p_OFF=0.1 + 0.8 * predicted)[::order].to_csv(folder / "predictions.csv")


def test_a_missing_run_is_named_with_the_command_that_makes_it():
    with pytest.raises(OffmaskError, match="reproduce olid-nuli-eq5"):
        records.read_run(MASKED)


def test_a_stand_in_that_two_runs_share_is_named_once():
    for recipe in PLAIN, MASKED:
        record(recipe, slice(0), stand_ins=["This stands in for that."])
    assert records.sources([PLAIN, MASKED]).count("stands in") == 1


@pytest.mark.parametrize(
    ("stages", "shown"),
    [
        ({"model": {"epochs": [{}]}}, "1"),
        ({"saved_model": {"epochs": [{}] * 2}}, "2"),
        ({"folds": [{"epochs": [{}] * 5}, {"epochs": [{}] * 3}]}, "3 to 5"),
    ],
)
def test_a_run_says_how_many_epochs_it_took(stages, shown):
    record(PLAIN, slice(0), **stages)
    assert records.read_run(PLAIN).epochs == shown


def test_texts_are_joined_by_id_and_are_empty_without_the_corpus():
    record(PLAIN, slice(0), order=-1)
    record(MASKED, slice(0), corpus="olid")
    assert records.read_run(PLAIN).with_texts().loc["11", "text"] == ROWS["text"][10]
    assert set(records.read_run(MASKED).with_texts()["text"]) == {""}


def test_a_corpus_that_cannot_be_had_is_not_counted():
    counts._label_counts.cache_clear()
    assert counts.first_paper_counts(2)["ours"].isna().all()


def test_solid_takes_the_stand_ins_place_once_it_is_there(tmp_path):
    assert "ours: sample" in counts.second_paper_counts("b")
    assert "in place of SOLID" in Development.of("cls_dense", "a").name

    (tmp_path / "corpora/solid").mkdir(parents=True)
    lines = [f"{n}\ttweet\t{average}\t0.1" for n, average in enumerate([0.1, 0.39, 0.2, 0.4])]
    (tmp_path / "corpora/solid/task_b_distant.tsv").write_text("\n".join(lines))
    assert counts.second_paper_counts("b")["ours: solid"].tolist() == ["3 (75.0%)", "1 (25.0%)"]
    record(on_solid("cls_dense", "a"), slice(0))
    assert Development.of("cls_dense", "a").figures["accuracy"] == 1


def test_token_scores_name_their_stand_ins(tiny_bert, monkeypatch):
    monkeypatch.setitem(LANGUAGES, "english", replace(LANGUAGES["english"], encoder=str(tiny_bert)))
    assert Method.fit("english").origin.splitlines() == [
        "Token scores: sample (in place of olid)",
        f"Encoder: {tiny_bert.name}",
    ]


def test_a_text_in_a_table_stays_text_and_persian_runs_right_to_left():
    shown = TextTable(pd.DataFrame({"text": ["<b>", "@USER تو خوبی"]}, ["<i>", "x"]))._repr_html_()
    assert not any(tag in shown for tag in ("<b>", "<i>"))
    assert '<div dir="rtl">@USER تو خوبی</div>' in shown
