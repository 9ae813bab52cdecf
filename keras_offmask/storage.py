"""The model folder: what it holds, and the checks made before anything in it is used."""

import json
import mmap
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from xxhash import xxh3_128_hexdigest

from keras_offmask.errors import OffmaskError
from keras_offmask.precisions import PRECISIONS

FORMAT_VERSION = 4
META = "meta.json"
WEIGHTS = "weights.safetensors"
FLOAT_GRAPH = "runtime/float.xml"
INTEGER_GRAPH = "runtime/integer.xml"
TERMS = "TERMS.txt"
SEEN_TEXTS = "seen_texts.bin"
# No trained weights hold so many zero bytes in a row, while a hole in a copied file does.
HOLE = bytes(1 << 16)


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
    checksums: dict[str, str] = field(default_factory=dict)
    encoder_revision: str | None = None
    averages_words: bool = False  # As formats 1 to 3 do, so that harmless words can hide an insult.

    def save(self, folder: Path) -> None:
        """Write last, as this records the size and the checksum of every other file."""
        paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != META)
        named = {path.relative_to(folder).as_posix(): path for path in paths}
        listing = {
            "files": {name: path.stat().st_size for name, path in named.items()},
            "checksums": {name: xxh3_128_hexdigest(_mapped(path)) for name, path in named.items()},
        }
        write_json({"format_version": FORMAT_VERSION, **asdict(self), **listing}, folder / META)

    def read(self, folder: Path, name: str) -> bytes:
        """Return a copy of one of the model's files, which no later change on disk can reach."""
        content = (folder / name).read_bytes() if (folder / name).is_file() else b""
        if self.fault_in(name, content):
            raise OffmaskError(f"{folder / name} has changed since the model was loaded.")
        return content

    def fault_in(self, name: str, content: bytes | mmap.mmap) -> str | None:
        if len(content) != self.files[name]:
            return f"{name} has {len(content):,} bytes instead of {self.files[name]:,}"
        if name in self.checksums:
            is_whole = xxh3_128_hexdigest(content) == self.checksums[name]
        else:  # Formats 1 to 3 have no checksums.
            is_whole = not name.endswith((".bin", ".safetensors")) or content.find(HOLE) < 0
        return None if is_whole else f"the contents of {name} are not those that were saved"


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
        meta = Meta(**{"averages_words": version < 4} | stored)
    except (AttributeError, KeyError, TypeError, ValueError):
        raise _damaged(path, f"{META} cannot be read") from None
    for name in meta.files:
        if not (folder / name).is_file():
            raise _damaged(path, f"{name} is missing")
        if fault := meta.fault_in(name, _mapped(folder / name)):
            raise _damaged(path, fault)
    return folder, meta


def _mapped(path: Path) -> bytes | mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if path.stat().st_size else b""


def _damaged(path: str | Path, cause: str) -> OffmaskError:
    return OffmaskError(f"The model at {path} is damaged: {cause}. Copy it again, or retrain.")


def _nearby(folder: Path) -> str:
    found = [*Path("runs").glob(f"*/model/{META}"), *folder.glob(f"*/model/{META}")]
    if not found:
        return "Make one with `keras-offmask train`, and name its --out folder."
    return f"Choose from: {', '.join(sorted({str(meta.parent) for meta in found}))}."
