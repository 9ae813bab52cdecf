"""A file or a pipe, as text that can be read from the start more than once."""

import io
import sys
import tempfile
from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import webencodings

from keras_offmask.errors import OffmaskError

BLOCK_BYTES = 1 << 16


class Source:
    """A file on disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = str(path)

    def blocks(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            yield from iter(partial(file.read, BLOCK_BYTES), b"")

    def pieces(self) -> Iterator[str]:
        """Yield the text: UTF-8, or UTF-16 after its byte-order mark. Nothing is guessed."""
        line = 1
        try:
            for piece in webencodings.iter_decode(self.blocks(), "utf-8", errors="strict")[0]:
                line += piece.count("\n")
                yield piece
        except UnicodeDecodeError as error:
            line += error.object[: error.start].count(b"\n")
            raise self._not_text(line) from None

    def lines(self) -> Iterator[str]:
        """Yield lines with their endings, which may be LF, CRLF or CR."""
        unfinished: list[str] = []
        for piece in self.pieces():
            unfinished.append(piece)
            if "\n" in piece or "\r" in piece:
                lines = io.StringIO("".join(unfinished), newline="").readlines()
                # A CR at the end of a piece may be the first half of a CRLF.
                unfinished = [] if lines[-1].endswith("\n") else [lines.pop()]
                yield from lines
        yield from io.StringIO("".join(unfinished), newline="")

    @cached_property
    def head(self) -> str:
        """Enough of the beginning to tell the format by."""
        head = ""
        for piece in self.pieces():
            head += piece
            if len(head) >= BLOCK_BYTES:
                break
        # No text opens with a NUL, but other encodings that pass for UTF-8 do.
        if "\0" in head[:2]:
            raise self._not_text(line=1)
        return head

    def _not_text(self, line: int) -> OffmaskError:
        return OffmaskError(
            f"{self.name} is not UTF-8 text (see line {line}). Save it with the UTF-8 encoding: "
            "in Excel, choose 'CSV UTF-8', or pass the .xlsx workbook itself."
        )


class Pipe(Source):
    """Standard input or a named pipe. What is read early is kept, to be read again."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        if self.name == "-":
            self.name = "Standard input"
        stream: Any = sys.stdin.buffer if str(path) == "-" else path.open("rb")
        self._unread = iter(partial(stream.read1, BLOCK_BYTES), b"")
        self._kept = tempfile.SpooledTemporaryFile(16 * BLOCK_BYTES)  # noqa: SIM115
        self.is_last_pass = False

    def blocks(self) -> Iterator[bytes]:
        self._kept.seek(0)
        yield from iter(partial(self._kept.read, BLOCK_BYTES), b"")
        if self.is_last_pass:
            self._kept.close()
        for block in self._unread:
            if not self.is_last_pass:
                self._kept.write(block)
            yield block
