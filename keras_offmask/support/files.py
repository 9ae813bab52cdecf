"""Writes files and folders that appear whole or not at all, and reads large ones."""

import json
import mmap
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock


@contextmanager
def staged(destination: Path) -> Iterator[Path]:
    """Yield a path to write a file or folder at; it moves to `destination` on success."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    # Beside the destination, because a rename is atomic only within one file system.
    prefix = f".partial-{zlib.crc32(os.fsencode(destination.name)):08x}-"
    for left_over in destination.parent.glob(f"{prefix}*"):
        # A run that was killed holds its lock no longer.
        with suppress(OSError), FileLock(left_over / "lock", blocking=False):
            shutil.rmtree(left_over)
    stage = Path(tempfile.mkdtemp(prefix=prefix, dir=destination.parent))
    lock = FileLock(stage / "lock")
    try:
        lock.acquire()
        draft = stage / f"draft{destination.suffix}"
        yield draft
        if draft.is_dir() and destination.is_dir():
            destination.replace(stage / "replaced")
        draft.replace(destination)
    finally:
        lock.release()
        shutil.rmtree(stage)


def write_json(content: Any, path: Path) -> None:
    with staged(path) as draft:
        draft.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def mapped(path: Path) -> bytes | mmap.mmap:
    """Return a file's contents without copying them, as weights can take gigabytes."""
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if path.stat().st_size else b""
