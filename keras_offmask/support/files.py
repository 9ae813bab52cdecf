"""Writes files and folders that appear whole or not at all, and reads large ones."""

import json
import mmap
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def staged(destination: Path) -> Iterator[Path]:
    """Yield a path to write a file or folder at; it moves to `destination` on success."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    # Beside the destination, because a rename is atomic only within one file system.
    stage = Path(tempfile.mkdtemp(prefix=".partial-", dir=destination.parent))
    try:
        draft = stage / f"draft{destination.suffix}"
        yield draft
        if draft.is_dir() and destination.is_dir():
            destination.replace(stage / "replaced")
        draft.replace(destination)
    finally:
        shutil.rmtree(stage)


def write_json(content: Any, path: Path) -> None:
    with staged(path) as draft:
        draft.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def mapped(path: Path) -> bytes | mmap.mmap:
    """Return a file's contents without copying them, as weights can take gigabytes."""
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if path.stat().st_size else b""
