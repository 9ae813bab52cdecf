"""A run's folder. Work in progress stays in `.progress/` until the results replace it."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from keras_offmask.errors import OffmaskError

PROGRESS = ".progress"
HISTORY = "history.json"  # Lists a fit's finished epochs, beside their checkpoints.
# metrics.json comes last, as it marks a run as finished.
OUTPUTS = [
    "model",
    "config.json",
    "predictions.csv",
    "validation_predictions.csv",
    "errors.csv",
    "confusion_matrix.png",
    "report.html",
    "metrics.json",
]


def check_free(folder: Path, overwrite: bool) -> None:
    """Refuse a folder where results cannot be written, or would replace something unasked."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir():
        raise OffmaskError(f"{nearest} is a file. Give --out a folder.")
    taken = [name for name in OUTPUTS if (folder / name).exists()]
    if taken and not overwrite and not (folder / PROGRESS / "publishing").exists():
        raise OffmaskError(
            f"{folder} already holds {', '.join(taken)}. Choose another --out, or add --overwrite."
        )


def unused_name(folder: Path, settings: str) -> Path:
    """Return the first of `folder`, `folder-2`, ... that is new, or that `settings` can resume."""
    candidate, number = folder, 1
    while candidate.exists() and _recorded(candidate / PROGRESS, "settings") != settings:
        number += 1
        candidate = folder.with_name(f"{folder.name}-{number}")
    return candidate


@contextmanager
def in_progress(folder: Path, settings: str, data: str, overwrite: bool) -> Iterator[Path]:
    """Yield the work folder, with any checkpoints of the same run. Publish its `results/`."""
    check_free(folder, overwrite)
    work = folder / PROGRESS
    work.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(work / "lock").acquire(blocking=False)
    except Timeout:
        raise OffmaskError(f"Another run is using {folder}. Choose another --out.") from None
    with lock:
        _claim(work, {"settings": settings, "data": _digest(data)}, overwrite)
        (work / "results").mkdir(exist_ok=True)
        yield work
        _publish(work, folder)
    shutil.rmtree(work)


def _claim(work: Path, identity: dict[str, str], overwrite: bool) -> None:
    changed = [name for name, value in identity.items() if _recorded(work, name) != value]
    has_checkpoints = any(work.rglob(HISTORY))
    if changed and has_checkpoints and not overwrite:
        raise OffmaskError(
            f"{work.parent} holds an unfinished run with other {changed[0]}. Repeat its command to "
            "resume it, choose another --out, or add --overwrite."
        )
    if changed:
        for part in filter(Path.is_dir, list(work.iterdir())):
            shutil.rmtree(part)
        for name, value in identity.items():
            (work / name).write_text(value, encoding="utf-8")


def _publish(work: Path, folder: Path) -> None:
    (work / "publishing").touch()
    (work / "replaced").mkdir(exist_ok=True)
    names = [name for name in OUTPUTS if (work / "results" / name).exists()]
    # Nothing of an older training run may stay beside a new one.
    for name in reversed(OUTPUTS if "config.json" in names else names):
        if (folder / name).exists():
            shutil.rmtree(work / "replaced" / name, ignore_errors=True)
            (folder / name).replace(work / "replaced" / name)
    for name in names:
        (work / "results" / name).replace(folder / name)


def _recorded(work: Path, name: str) -> str | None:
    return (work / name).read_text(encoding="utf-8") if (work / name).exists() else None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
