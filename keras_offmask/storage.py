"""The model folder: what it holds, and the checks made before anything in it is used."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from keras_offmask.errors import OffmaskError
from keras_offmask.precisions import PRECISIONS

FORMAT_VERSION = 3
META = "meta.json"
WEIGHTS = "weights.safetensors"
FLOAT_GRAPH = "runtime/float.xml"
INTEGER_GRAPH = "runtime/integer.xml"


@dataclass(frozen=True)
class Meta:
    """`precision` is the fastest one that passed the check made at saving."""

    labels: list[str]
    decision: dict[str, Any]
    corpus: str
    encoder: str
    architecture: dict[str, Any]
    precision: str
    notices: list[str]
    subtask: str = "a"
    finer_decisions: list[dict[str, Any]] = field(default_factory=list)
    files: dict[str, int] = field(default_factory=dict)

    def save(self, folder: Path) -> None:
        """Write last, as this records the size of every other file."""
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        sizes = {path.relative_to(folder).as_posix(): path.stat().st_size for path in files}
        write_json(
            {"format_version": FORMAT_VERSION, **asdict(self), "files": sizes}, folder / META
        )


def graph_file(precision: str) -> str:
    return INTEGER_GRAPH if PRECISIONS[precision].weight_bits else FLOAT_GRAPH


def write_json(content: Any, path: Path) -> None:
    path.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def open_model(path: str | Path) -> tuple[Path, Meta]:
    """Check a model's folder, or the folder of the run that made it."""
    folder = Path(path).expanduser().absolute()
    if (folder / "model" / META).exists():
        folder /= "model"
    if not (folder / META).is_file():
        raise OffmaskError(f"There is no model at {path}: it has no {META}. {_nearby(folder)}")
    try:
        stored = json.loads((folder / META).read_bytes())
        version = stored.pop("format_version")
        if version > FORMAT_VERSION:
            raise OffmaskError(
                f"The model at {path} has format version {version}, and this keras-offmask reads "
                f"up to version {FORMAT_VERSION}. Upgrade keras-offmask."
            )
        meta = Meta(**stored)
    except (AttributeError, KeyError, TypeError, ValueError):
        raise _damaged(path, f"{META} cannot be read") from None
    for name, size in meta.files.items():
        if not (folder / name).is_file():
            raise _damaged(path, f"{name} is missing")
        if (found := (folder / name).stat().st_size) != size:
            raise _damaged(path, f"{name} has {found:,} bytes instead of {size:,}")
    return folder, meta


def _damaged(path: str | Path, cause: str) -> OffmaskError:
    return OffmaskError(f"The model at {path} is damaged: {cause}. Copy it again, or retrain.")


def _nearby(folder: Path) -> str:
    found = [*Path("runs").glob(f"*/model/{META}"), *folder.glob(f"*/model/{META}")]
    if not found:
        return "Make one with `keras-offmask train`, and name its --out folder."
    return f"Choose from: {', '.join(sorted({str(meta.parent) for meta in found}))}."
