import pytest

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


def test_a_lone_record_keeps_its_nested_list(tmp_path):
    path = saved(tmp_path / "a.json", '{"text": "a", "replies": [{"text": "b"}]}')
    assert rows_of(path) == [["text", "replies"], ["a", [{"text": "b"}]]]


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
