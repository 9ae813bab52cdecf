import gzip
import io

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.errors import OffmaskError
from keras_offmask.tables import open_table, source, write_table
from keras_offmask.tables.source import Source
from tests.helpers.tables import rows_of, saved

TEXT = "سلام\r\ncafé 😀\n"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_unicode_encodings(tmp_path, mark, encoding):
    assert Source(saved(tmp_path / "a", (mark + TEXT).encode(encoding))).head == TEXT


def test_utf8_after_a_long_stretch_of_ascii(tmp_path):
    text = '<meta charset="windows-1252">\n' * 10_000 + TEXT
    assert "".join(Source(saved(tmp_path / "a", text)).pieces()) == text


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("text\nسلام\n".encode("cp1256"), 2),
        (TEXT.encode() + b"\xff", 3),
        ("text".encode("utf-16-le"), 1),
        ("text".encode("utf-32"), 1),
    ],
)
def test_other_bytes_are_refused_with_the_line_and_the_fix(tmp_path, content, line):
    with pytest.raises(OffmaskError, match=rf"not UTF-8 text \(see line {line}\).*CSV UTF-8"):
        open_table(saved(tmp_path / "a", content))


@given(text=st.text("aس😀\r\n\u2028"), block=st.integers(1, 5))
def test_lines_do_not_depend_on_where_blocks_end(tmp_path_factory, text, block):
    path = saved(tmp_path_factory.getbasetemp() / "blocks", text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(source, "BLOCK_BYTES", block)
        assert list(Source(path).lines()) == io.StringIO(text, newline="").readlines()


@pytest.mark.parametrize("compression", [".gz", ".zst", ".bz2", ".xz", ".GZ"])
@pytest.mark.parametrize("extension", [".csv", ".tsv", ".json", ".jsonl"])
def test_a_compressed_file_comes_back_as_it_was_written(tmp_path, extension, compression):
    path = tmp_path / f"a{extension}{compression}"
    write_table([pd.DataFrame({"id": ["1"], "text": [TEXT]})], path)
    assert not path.read_bytes().startswith((b"\xef", b"[", b"{"))
    assert rows_of(path) == [["id", "text"], ["1", TEXT]]
    with pytest.raises(OffmaskError, match="cut short"):
        open_table(saved(path, path.read_bytes()[:-6]))


def test_a_dump_with_a_long_window_and_no_other_extension_is_read(tmp_path):
    from xopen import zstd

    packer = zstd.ZstdCompressor(options={zstd.CompressionParameter.window_log: 31})
    packed = packer.compress(b'{"body": "a"}\n' * 2) + packer.flush()
    assert rows_of(saved(tmp_path / "RC_2020-01.zst", packed)) == [["body"], ["a"], ["a"]]


@pytest.mark.parametrize(
    ("name", "opening"),
    [("a.txt", ""), ("a.csv", "text\n"), ("a.json", '[{"text": "'), ("a.jsonl", '{}\n"')],
)
def test_a_record_that_unpacks_past_the_limit_is_refused(tmp_path, name, opening):
    megabyte = gzip.compress(b"a" * (1 << 20))
    path = saved(tmp_path / f"{name}.gz", gzip.compress(opening.encode()) + megabyte * 10_000)
    with pytest.raises(OffmaskError, match="over 67,108,864 characters"):
        rows_of(path)


@pytest.mark.parametrize(
    ("encoding", "text"), [("cp1252", "café ’"), ("windows-1256", "سلام"), ("latin-1", "é")]
)
def test_an_older_code_page_is_read_when_it_is_named(tmp_path, encoding, text):
    path = saved(tmp_path / "a.csv", f"text\n{text}\n".encode(encoding))
    assert rows_of(path, encoding=encoding) == [["text"], [text]]
    with pytest.raises(OffmaskError, match="--encoding=cp1252"):
        open_table(path)
