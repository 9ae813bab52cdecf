import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from keras_offmask import Config, OffmaskError, read_corpus
from keras_offmask.corpora.solid import read_level

HEADER = "id\ttext\taverage\tstd\n"
HEADER_C = "id\ttext\taverage_ind\taverage_grp\taverage_oth\tstd_ind\tstd_grp\tstd_oth\n"
ROWS = "1\tlow\t0.399\t0.1\n2\tedge\t0.40\t0.38\n3\tdoubtful\t0.9\t0.381\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setenv("OFFMASK_DATA", str(tmp_path))
    (tmp_path / "solid").mkdir()
    return lambda level, text, ending="": (
        tmp_path / "solid" / f"task_{level}_distant{ending}.tsv"
    ).write_bytes(text.encode())


def labels(level, **thresholds):
    rows = read_level(level, Config(**thresholds))[0]
    return dict(zip(rows["text"], rows["label"], strict=True))


def test_level_a_drops_doubtful_rows_and_cuts_at_the_threshold(write):
    write("a", HEADER + ROWS)
    assert labels("a") == {"low": "NOT", "edge": "OFF"}
    moved = labels("a", solid_max_std=0.5, solid_cutoff=0.5)
    assert moved == {"low": "NOT", "edge": "NOT", "doubtful": "OFF"}


def test_level_b_keeps_every_row_and_its_average_means_untargeted(write):
    write("b", HEADER + ROWS)
    assert labels("b") == {"low": "TIN", "edge": "UNT", "doubtful": "UNT"}


@pytest.mark.parametrize("ending", ["", "_ann"])
def test_level_c_takes_the_highest_average(write, ending):
    rows = "1\tx\t.5\t.2\t.1\t.1\t.9\t.1\n2\ty\t.1\t.3\t.2\t.9\t.1\t.1\n3\tz\t0\t0\t.1\t.9\t0\t0\n"
    write("c", HEADER_C + rows, ending)
    assert labels("c") == {"x": "IND", "y": "GRP", "z": "OTH"}


@pytest.mark.parametrize(("level", "held_out"), [("a", [160, 40]), ("b", [240, 60])])
def test_the_development_set_is_stratified(write, level, held_out):
    averages = np.repeat([0.1, 0.9], [800, 200])
    write(level, HEADER + "".join(f"{n}\ttext {n}\t{x}\t0.1\n" for n, x in enumerate(averages)))
    corpus = read_corpus("solid", subtask=level)
    assert corpus.test["label"].value_counts()[list(corpus.labels)].tolist() == held_out
    assert sorted(map(int, corpus.rows["id"])) == list(range(1000))
    assert len(read_corpus("solid", subtask=level, solid_dev_share=0.5).test) == 500


@pytest.mark.parametrize(
    "content",
    [ROWS, "\ufeff" + (HEADER.upper() + ROWS).replace("\n", "\r\n"), f"\n{HEADER}\t\t\t\n{ROWS}\n"],
)
def test_a_file_saved_another_way_gives_the_same_rows(write, content):
    write("a", content)
    assert labels("a") == {"low": "NOT", "edge": "OFF"}


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text('ab "\t\r\u2028😀', min_size=1), min_size=1), st.booleans())
def test_no_quote_or_tab_in_a_tweet_costs_a_row(write, tweets, is_quoted):
    cells = [
        '"' + t.replace('"', '""') + '"' if is_quoted else t.expandtabs() + "." for t in tweets
    ]
    write("a", HEADER + "".join(f"{n}\t{cell}\t0.5\t0.1\n" for n, cell in enumerate(cells)))
    assert read_level("a", Config())[0]["text"].tolist() == (tweets if is_quoted else cells)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (HEADER + ROWS + "4\tcut off\t0.", "Line 5"),
        (HEADER + "1\tx\t40\t0.1\n", "Line 2.*from 0 to 1"),
        (HEADER + "1\tx\tnan\t0.1\n", "Line 2"),
        ("id\ttext\tstd\taverage\n" + ROWS, "Line 1.*averages, then deviations"),
        ((HEADER + ROWS).replace("\t", ","), "with tabs"),
        ((HEADER + ROWS).replace("\n", "\r"), "Line 1"),
        ("1\tlevel C's row\t.5\t.2\t.1\t.1\t.9\t.1\n", "Line 1"),
        (HEADER, "no rows"),
    ],
)
def test_a_file_that_would_be_misread_is_refused(write, content, message):
    write("a", content)
    with pytest.raises(OffmaskError, match=message):
        read_corpus("solid")


def test_a_missing_file_says_how_to_get_it(write):
    with pytest.raises(OffmaskError, match=r"register.*task_b_distant\.tsv"):
        read_corpus("solid", subtask="b")
