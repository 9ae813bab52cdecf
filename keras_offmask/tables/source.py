"""A file or a pipe, as text that can be read from the start more than once."""

import io
import select
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import IO, Any

import webencodings

from keras_offmask.errors import OffmaskError

BLOCK_BYTES = 1 << 16
COMPRESSIONS = ".gz", ".zst", ".bz2", ".xz"
ALREADY_COMPRESSED = ".xlsx", ".parquet"
# Of one line, or of one JSON record that was compressed. A small file can unpack to any size.
LONGEST_RECORD = 1 << 26  # characters
# A pipe that gives nothing for this long is taken to be waiting for its answers.
PAUSE_SECONDS = 0.01


def format_of(path: Path) -> str:
    """Return the extension that names a file's format, under any that names its compression."""
    return (path.with_suffix("") if is_compressed(path) else path).suffix.lower()


def is_compressed(path: Path) -> bool:
    return path.suffix.lower() in COMPRESSIONS


def open_bytes(path: Path, mode: str) -> IO[bytes]:
    if not is_compressed(path):
        return path.open(mode)
    from xopen import xopen

    # With no threads, it starts no other program.
    return xopen(path, mode, threads=0, format=path.suffix[1:].lower())  # type: ignore[call-overload]


class Source:
    """A file on disk."""

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path, self.name = path, str(path)
        label = encoding or "utf-8"
        self._encoding = webencodings.lookup(label) or webencodings.lookup(label.replace("-", ""))
        if not self._encoding:
            raise OffmaskError(
                f"Unknown --encoding {encoding!r}. Give one such as cp1252 or cp1256."
            )
        self._lines_at_hand = 0

    def blocks(self) -> Iterator[bytes]:
        try:
            with open_bytes(self.path, "rb") as file:
                yield from iter(partial(file.read, BLOCK_BYTES), b"")
        except Exception as error:  # Each kind of compression has errors of its own.
            if not is_compressed(self.path):
                raise
            raise OffmaskError(
                f"{self.name} is cut short, or is not compressed as its name says ({error})."
            ) from None

    def pieces(self) -> Iterator[str]:
        """Yield the text. A byte-order mark outranks the encoding, and nothing is guessed."""
        line = 1
        try:
            for piece in webencodings.iter_decode(self.blocks(), self._encoding, "strict")[0]:
                line += piece.count("\n")
                yield piece
        except UnicodeDecodeError as error:
            line += error.object[: error.start].count(b"\n")
            raise self._not_text(line) from None

    def lines(self) -> Iterator[str]:
        """Yield lines with their endings, which may be LF, CRLF or CR."""
        unfinished: list[str] = []
        length = 0
        for piece in self.pieces():
            unfinished.append(piece)
            if (length := length + len(piece)) > LONGEST_RECORD:
                raise self.too_long()
            if "\n" in piece or "\r" in piece:
                lines = io.StringIO("".join(unfinished), newline="").readlines()
                # A CR at the end of a piece may be the first half of a CRLF.
                unfinished, length = [] if lines[-1].endswith("\n") else [lines.pop()], 0
                # Blank lines at the end may give no row, so none must be waited for.
                filled = (place for place in reversed(range(len(lines))) if lines[place].strip())
                last = next(filled, 0)
                for place, line in enumerate(lines):
                    self._lines_at_hand = last - place
                    yield line
        yield from io.StringIO("".join(unfinished), newline="")

    def is_waiting(self) -> bool:
        """Whether the writer has paused after the last line that was read."""
        return False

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

    def too_long(self) -> OffmaskError:
        return OffmaskError(
            f"{self.name} has a line or a record of over {LONGEST_RECORD:,} characters, which is "
            "the limit. Split it up or, if it is one compressed JSON object, unpack it first."
        )

    def _not_text(self, line: int) -> OffmaskError:
        return OffmaskError(
            f"{self.name} is not {self._encoding.name.upper()} text (see line {line}). Name its "
            "encoding, as in --encoding=cp1252 for Western Windows or cp1256 for Persian. Or, in "
            "Excel, save it as 'CSV UTF-8', or pass the .xlsx workbook itself."
        )


class Pipe(Source):
    """Standard input or a named pipe. What is read early is kept, to be read again.

    With `when_idle`, it is live: the early passes end where the writer pauses, so that a program
    can wait for each answer. That function is called once, before the first wait.
    """

    def __init__(
        self, path: Path, encoding: str | None = None, when_idle: Callable[[], None] | None = None
    ) -> None:
        super().__init__(path, encoding)
        if self.name == "-":
            self.name = "Standard input"
        self._stream: Any = sys.stdin.buffer if str(path) == "-" else path.open("rb")
        self._kept = tempfile.SpooledTemporaryFile(16 * BLOCK_BYTES)  # noqa: SIM115
        self.is_live, self._when_idle = when_idle is not None, when_idle
        self.is_last_pass = self.has_paused = self._is_replaying = False
        self._may_pause = False

    def blocks(self) -> Iterator[bytes]:
        size = self._kept.seek(0, 2)
        self._kept.seek(0)
        for block in iter(partial(self._kept.read, BLOCK_BYTES), b""):
            self._is_replaying = self._kept.tell() < size
            yield block
        if self.is_last_pass:
            self._kept.close()
        while True:
            if self.is_live and not self.is_last_pass and self._may_pause:
                self.has_paused = self.has_paused or self._is_idle()
                if self.has_paused:
                    return
            if self._when_idle and self._is_idle():
                self._when_idle()
                self._when_idle = None
            if not (block := self._stream.read1(BLOCK_BYTES)):
                return
            # A lone bracket is no message: it opens JSON, whose records are still to come.
            self._may_pause = block.endswith(b"\n") and block.strip() not in (b"[", b"{")
            if not self.is_last_pass:
                self._kept.write(block)
            yield block

    def is_waiting(self) -> bool:
        has_more = self._lines_at_hand > 0 or self._is_replaying
        return self.is_live and not has_more and self._is_idle()

    def _is_idle(self) -> bool:
        try:
            return not select.select([self._stream], [], [], PAUSE_SECONDS)[0]
        except OSError, ValueError:  # Windows can watch only sockets.
            return False
