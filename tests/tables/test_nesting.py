import json
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keras_offmask.errors import OffmaskError
from keras_offmask.tables import open_table
from tests.helpers.tables import saved

EXPORTS = Path(__file__).with_name("exports")
TWO = ["Thanks, that helped", "You are such an idiot"]


def texts_of(path, **options):
    table = open_table(path, **options)
    return pd.concat(table.chunks())[table.text_column].tolist()


@pytest.mark.parametrize("name", ["youtube_api.json", "ytdlp.info.json"])
def test_a_videos_comments_are_its_rows(name):
    assert texts_of(EXPORTS / name) == TWO


@pytest.mark.parametrize(
    "path", ["items.snippet.topLevelComment.snippet.textDisplay", "snippet.textDisplay"]
)
def test_a_dotted_path_or_its_end_names_the_text(path):
    assert texts_of(EXPORTS / "youtube_api.json", text_column=path) == TWO


def test_a_text_in_pieces_is_joined_and_its_copies_raise_no_notice(caplog):
    joined = ["@sample_user What a clown you are", "See the notes at https://example.org/a"]
    assert texts_of(EXPORTS / "telegram_chat.json")[-2:] == joined
    assert not caplog.text


def test_bytes_are_decoded():
    texts = texts_of(EXPORTS / "text_as_bytes.parquet")
    assert texts == [x.decode() for x in pd.read_parquet(EXPORTS / "text_as_bytes.parquet")["text"]]


@pytest.mark.parametrize(
    "document",
    [
        {
            "guild": {"name": "g"},
            "messages": [{"content": x, "embeds": [], "author": {"id": 1}} for x in TWO],
        },
        {"comments_v2": [{"title": "t", "data": [{"comment": {"comment": x}}]} for x in TWO]},
        [{"string_map_data": {"Comment": {"value": x}, "Time": {"value": "9"}}} for x in TWO],
        {"chats": {"list": [{"name": "c", "messages": [{"id": 1, "text": x}]} for x in TWO]}},
        [{"id": 1, "comments": 3, "content": {"rendered": f"<p>{x}", "raw": x}} for x in TWO],
        {"count": 2, "tags": ["a"], "comments": TWO},
    ],
)
def test_other_platforms_layouts_need_no_rule_of_their_own(tmp_path, document):
    assert texts_of(saved(tmp_path / "a.json", json.dumps(document))) == TWO


def test_two_lists_of_texts_are_listed_and_replies_are_reported(tmp_path, caplog):
    document = {"posts": [{"body": "a"}], "comments": [{"text": "b", "replies": [{"text": "c"}]}]}
    path = saved(tmp_path / "a.json", json.dumps(document))
    with pytest.raises(OffmaskError, match=r"posts\.body, comments\.text\. Name one"):
        open_table(path)
    assert texts_of(path, text_column="comments.replies.text") == ["c"]
    del document["posts"]
    caplog.set_level("WARNING")
    assert texts_of(saved(path, json.dumps(document))) == ["b"]
    assert "also has texts at comments.replies.text" in caplog.text


def test_an_object_is_never_scored_as_its_source(tmp_path):
    with pytest.raises(OffmaskError, match="A text is an object"):
        texts_of(saved(tmp_path / "a.json", '[{"text": {"en": "a"}}, {"text": {"en": "b"}}]'))


keys = st.sampled_from(["data", "items", "comments", "comment", "messages", "post", "snippet"])
beside = st.sampled_from([{}, {"id": 1}, {"tags": ["x"], "meta": {"pages": [{"n": 1}]}}])
wrappers = st.lists(st.tuples(keys, beside, st.booleans()), max_size=3)


@settings(max_examples=300)
@given(
    st.integers(1, 4),
    st.sampled_from(["text", "body", "content", "متن"]),
    wrappers,
    wrappers,
    st.booleans(),
)
def test_whatever_the_wrapping_each_text_comes_out_once_and_in_order(
    tmp_path_factory, count, name, inside, outside, is_indented
):
    def wrapped(value, layers):
        for key, others, in_list in layers:
            value = others | {key: [value] if in_list and not isinstance(value, list) else value}
        return value

    texts = [f"text {number}" for number in range(count)]
    document = wrapped([wrapped({name: text}, inside) for text in texts], outside)
    content = json.dumps(document, indent=1 if is_indented else None)
    assert texts_of(saved(tmp_path_factory.getbasetemp() / "wrapped.json", content)) == texts
