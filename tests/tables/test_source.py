import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_offmask.errors import OffmaskError
from keras_offmask.tables import open_table, source
from keras_offmask.tables.source import Source
from tests.helpers.tables import saved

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
