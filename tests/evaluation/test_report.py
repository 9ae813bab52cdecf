import re

import pytest

from tests.helpers.tiny_bert import comments

PERSIAN = "iPhone تو احمق تو خوب"


@pytest.fixture(scope="module")
def report(classifier, tmp_path_factory):
    """Of 100 rows, 40 hold an insult. Ten of those, and the Persian one, are labelled harmless."""
    folder, (texts, labels) = tmp_path_factory.mktemp("report"), comments(100, seed=14)
    labels[:10], texts[0] = ["NOT"] * 10, PERSIAN
    metrics = classifier.evaluate(texts, labels, out=folder)
    return metrics, (folder / "report.html").read_text(encoding="utf-8")


def test_it_opens_with_what_is_caught_and_how_often_a_flag_is_right(report):
    opening = re.search("<h1>(.*)</h1>", report[1])[1]
    assert "catches 100% of the offensive texts, is right in 75% of its flags" in opening


def test_each_cutoff_has_its_figures_and_its_command(report, classifier):
    metrics, page = report
    (own,) = (row for row in metrics["cutoffs"] if row["cutoff"] == classifier.cutoff)
    assert (own["precision"], own["recall"]) == (0.75, 1)
    assert own["false_alarms"] == pytest.approx(10 / 70)
    assert re.search(r"keras-offmask calibrate .* --cutoff=0\.9 .*--out=", page)


def test_wrong_labels_are_listed_in_their_own_direction(report):
    listed = report[1].split("most likely wrong")[1].split("<h2>")[0]
    assert listed.count("label <bdi>NOT</bdi>") == 10
    assert f'<p dir="rtl">{PERSIAN}</p>' in listed
