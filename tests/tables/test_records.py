import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.errors import OffmaskError
from keras_offmask.tables import open_table
from tests.helpers.tables import rows_of, saved


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
@pytest.mark.parametrize(
    "content",
    [
        '[{"text": "a", "n": 1}, {"text": "b", "n": 2.5}]',
        '\ufeff{"text": "a", "n": 1}\r\n\r\n{"text": "b", "n": 2.5}',
        '{\n "text": "a",\n "n": 1\n}\n{"text": "b", "n": 2.5}',
        '{"total": 2, "comments": [{"text": "a", "n": 1}, {"text": "b", "n": 2.5}]}',
        '{"text": ["a", "b"],\n"n": [1, 2.5]}',
        '{"text": {"0": "a", "1": "b"}, "n": {"1": 2.5, "0": 1}}',
    ],
)
def test_layouts(tmp_path, name, content):
    assert rows_of(saved(tmp_path / name, content)) == [["text", "n"], ["a", 1], ["b", 2.5]]


def test_a_lone_record_with_replies_is_ambiguous_until_one_is_named(tmp_path):
    path = saved(tmp_path / "a.json", '{"text": "a", "replies": [{"text": "b"}]}')
    with pytest.raises(OffmaskError, match=r"more than one place: text, replies\.text"):
        open_table(path)
    assert rows_of(path, text_column="text") == [["text", "replies"], ["a", [{"text": "b"}]]]
    assert rows_of(path, text_column="replies.text") == [["text"], ["b"]]


def test_a_list_of_strings(tmp_path):
    assert rows_of(saved(tmp_path / "a.json", '["a", null]')) == [["text"], ["a"], [None]]


def test_a_late_key_and_its_long_number_are_kept(tmp_path):
    content = '{"text": "a"}\n' * 5000 + '{"id": 1234567890123456789}\n'
    rows = rows_of(saved(tmp_path / "a.jsonl", content))
    assert [*rows[:2], rows[-1]] == [["text", "id"], ["a", None], [None, 1234567890123456789]]


@pytest.mark.parametrize("layout", ["[{}]", "{}"])
def test_half_an_emoji_becomes_a_question_mark(tmp_path, layout):
    path = saved(tmp_path / "a.json", layout.format(r'{"text": "\ud83d\ude00 cut \ud83d"}'))
    assert rows_of(path) == [["text"], ["😀 cut ?"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[{"text": "a"}, {"text": "secret"', "not valid JSON at record 2"),
        ('[{"text": secret}]', "not valid JSON at record 1"),
        ('{"text": "a"}\n{"text": "secret}\n', "not valid JSON at line 2"),
        ('[["secret", 1]]', "record 1 is a list"),
    ],
)
def test_broken_files_are_refused_on_opening(tmp_path, content, message):
    with pytest.raises(OffmaskError, match=message) as raised:
        open_table(saved(tmp_path / "a.json", content))
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize("layout", ["[{}]", "{}\n"])
def test_a_huge_id_and_a_lone_low_surrogate_are_read(tmp_path, layout):
    path = saved(
        tmp_path / "a.json", layout.format(r'{"id": 18446744073709551615, "text": "\ude00 hi"}')
    )
    assert rows_of(path)[1] == [18446744073709551615, "? hi"]


@pytest.mark.parametrize("depth", [150, 1000, 100_000])
@pytest.mark.parametrize("layout", ["[{}]", "{}\n"])
def test_deep_nesting_is_refused(tmp_path, layout, depth):
    record = '{"text": "a", "x": ' + "[" * depth + "]" * depth + "}"
    with pytest.raises(OffmaskError, match="nested more than 100 deep"):
        open_table(saved(tmp_path / "a.json", layout.format(record)))


@given(
    st.lists(st.floats(allow_nan=False) | st.integers() | st.text('a"\\😀\n')),
    st.integers(1, 9),
    st.booleans(),
)
def test_values_do_not_depend_on_where_blocks_end(tmp_path_factory, values, block, is_indented):
    path = saved(
        tmp_path_factory.getbasetemp() / "blocks.json",
        json.dumps(values, indent=1 if is_indented else None),
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("keras_offmask.tables.source.BLOCK_BYTES", block)
        assert rows_of(path)[1:] == [[value] for value in values]


def test_uneven_columns_are_rows_and_not_one_text_in_pieces(tmp_path):
    path = saved(tmp_path / "a.json", '{"text": ["a", "b"], "n": [1]}')
    assert rows_of(path) == [["text", "n"], ["a", 1], ["b", None]]
