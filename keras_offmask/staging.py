"""Files and folders that appear whole or not at all."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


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
