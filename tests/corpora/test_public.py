import pandas as pd
import pytest

from keras_offmask.corpora import readers
from keras_offmask.corpora.downloads import SOURCES, data_folder
from keras_offmask.corpora.public import default_corpus, read_corpus
from keras_offmask.corpora.readers import read_swear_words
from keras_offmask.errors import OffmaskError


@pytest.fixture
def write(tmp_path, monkeypatch):
    def fetch(corpus, name):
        assert name in SOURCES[corpus].sha256
        return tmp_path / name

    monkeypatch.setattr(readers, "fetch", fetch)
    return lambda name, text: (tmp_path / name).write_bytes(text.encode())


def rows(split):
    assert list(split.columns) == ["id", "text", "label"]
    assert split.index.equals(pd.RangeIndex(len(split)))
    return split.to_numpy().tolist()


def test_olid_joins_test_labels_by_id(write):
    write("olid-training-v1.0.tsv", 'id\ttweet\tsubtask_a\n07\t"a ""b"""\tOFF\n8\tNULL\tNOT\n')
    write("testset-levela.tsv", "id\ttweet\n1\tone\n2\ttwo\n")
    write("labels-levela.csv", "2,OFF\n1,NOT\n")
    corpus = default_corpus("english")
    assert (corpus.name, corpus.stand_in) == ("olid", None)
    assert (corpus.labels, corpus.offensive) == (("NOT", "OFF"), ("OFF",))
    assert rows(corpus.train) == [["07", 'a "b"', "OFF"], ["8", "NULL", "NOT"]]
    assert rows(corpus.test) == [["1", "one", "NOT"], ["2", "two", "OFF"]]


def test_hateval_keeps_its_two_files_in_step(write):
    write("train_text.txt", "a\u2028b\n \nc\n")
    write("train_labels.txt", "0\n0\n1\n")
    corpus = read_corpus("hateval")
    assert rows(corpus.train) == [["1", "a\u2028b", "NOT"], ["3", "c", "OFF"]]
    assert (corpus.test, corpus.left_out) == (None, {"no text": 1})


def test_trac1_counts_both_kinds_of_aggression(write):
    write("agr_en_train.csv", 'a,"two\nlines",NAG\r\nb,NAG,CAG\r\n')
    write("agr_en_dev.csv", "c,loud,OAG\r\n")
    corpus = read_corpus("trac1")
    assert rows(corpus.train) == [["a", "two\nlines", "NOT"], ["b", "NAG", "OFF"]]
    assert rows(corpus.test) == [["c", "loud", "OFF"]]


def test_parsoffensive_keeps_duplicates(write, tmp_path):
    sheet = {"comment": ["سلام", None, "سلام"], "label": ["Neutral", "Offensive", "Offensive"]}
    pd.DataFrame(sheet).to_excel(tmp_path / "ParsOffensive.xlsx", index=False)
    corpus = default_corpus("persian")
    assert rows(corpus.train) == [["1", "سلام", "NOT"], ["3", "سلام", "OFF"]]
    assert corpus.left_out == {"no text": 1}


def test_pars_off_ids_differ_between_splits(write):
    write("Pars-OFF_levela_train.csv", "\ufefftweet,label\r\nسلام,NOT\r\n")
    write("Pars-OFF_levela_test.csv", "\ufefftweet,label\r\nبرو,OFF\r\n")
    corpus = read_corpus("pars_off", "persian")
    assert rows(corpus.train) == [["train-1", "سلام", "NOT"]]
    assert rows(corpus.test) == [["test-1", "برو", "OFF"]]


def test_swear_words(write):
    write("data.json", '{"word": ["یک", "دو سه"]}')
    assert read_swear_words() == ["یک", "دو سه"]


@pytest.mark.parametrize("language", ["english", "persian"])
def test_a_sample_asked_for_by_name_is_no_stand_in(language):
    corpus = read_corpus("sample", language)
    assert (corpus.name, corpus.stand_in, corpus.left_out) == ("sample", None, {})
    assert {label for _, _, label in rows(corpus.train)} == {"NOT", "OFF"}


@pytest.mark.parametrize(
    ("name", "language", "message"),
    [
        ("polid", None, "Choose from: olid, hateval, trac1, offenseval2020, solid, parsoffensive"),
        ("olid", "persian", "is english, not persian. Choose from: parsoffensive, pars_off"),
        ("sample", None, "needs a language"),
    ],
)
def test_mistakes_list_the_choices(name, language, message):
    with pytest.raises(OffmaskError, match=message):
        read_corpus(name, language)


@pytest.mark.parametrize(
    ("name", "counts", "without_text"),
    [
        ("olid", [(8840, 4400), (620, 240)], 0),
        ("hateval", [(5210, 3783)], 7),
        ("trac1", [(5052, 6948), (1233, 1768)], 0),
        ("parsoffensive", [(5213, 3219)], 1),
        ("pars_off", [(6642, 2864), (739, 318)], 0),
    ],
)
def test_real_corpora_have_their_published_counts(name, counts, without_text):
    if not all((data_folder() / name / file).exists() for file in SOURCES[name].sha256):
        pytest.skip(f"{name} is not in the data folder")
    corpus = read_corpus(name)
    splits = [split for split in (corpus.train, corpus.test) if split is not None]
    assert [tuple(split["label"].value_counts()[["NOT", "OFF"]]) for split in splits] == counts
    assert corpus.left_out.get("no text", 0) == without_text
    assert pd.concat(splits)["id"].is_unique


def test_offenseval2020_reads_literal_and_csv_quotes(write):
    write("olid-training-v1.0.tsv", "id\ttweet\tsubtask_a\n1\thi\tNOT\n")
    tweets = ['"open', '"a ""b"""', '"x" and "y"', 'shut"']
    write(
        "test_a_tweets.tsv", "id\ttweet\n" + "".join(f"A{n}\t{t}\n" for n, t in enumerate(tweets))
    )
    write("englishA-goldlabels.csv", "A0,NOT\nA1,OFF\nA2,NOT\nA3,OFF")
    corpus = read_corpus("offenseval2020")
    assert corpus.test["text"].tolist() == ['"open', 'a "b"', '"x" and "y"', 'shut"']
    assert corpus.trained_on == "olid"


def test_a_corpus_of_one_level_names_those_with_three():
    with pytest.raises(OffmaskError, match=r"only level A\. Choose from: pars_off, sample"):
        read_corpus("parsoffensive", subtask="b")


@pytest.mark.parametrize(
    ("name", "level", "train", "test"),
    [
        ("olid", "b", [3876, 524], [213, 27]),
        ("olid", "c", [2407, 1074, 395], [100, 78, 35]),
        ("offenseval2020", "a", [8840, 4400], [2807, 1080]),
        ("offenseval2020", "b", [3876, 524], [850, 572]),
        ("offenseval2020", "c", [2407, 1074, 395], [580, 190, 80]),
        ("pars_off", "b", [2572, 291], [287, 32]),
        ("pars_off", "c", [1527, 710, 336], [170, 79, 37]),
    ],
)
def test_real_levels_have_their_published_counts_alone_and_joined(name, level, train, test):
    if not any((data_folder() / name.replace("2020", "2020_en")).glob("*")):
        pytest.skip(f"{name} is not in the data folder")
    corpus, joint = read_corpus(name, subtask=level), read_corpus(name, subtask="all")
    column = "label" if level == "a" else f"label_{level}"
    labels = [corpus.train["label"], corpus.test["label"], joint.test[column]]
    counts = [column.value_counts()[list(corpus.labels)].tolist() for column in labels]
    assert counts == [train, test, test]
    assert joint.rows["id"].is_unique
