"""The model folder: what it holds, and the checks made before anything in it is used."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from xxhash import xxh3_128_hexdigest as checksum

from keras_offmask.errors import OffmaskError
from keras_offmask.storage.migrations import Damaged, upgraded
from keras_offmask.storage.precisions import PRECISIONS
from keras_offmask.support.files import mapped, write_json

FORMAT_VERSION = 4
META = "meta.json"
WEIGHTS = "weights.safetensors"
TABLE = "embeddings.safetensors"
FLOAT_GRAPH = "runtime/float.xml"
INTEGER_GRAPH = "runtime/integer.xml"
TERMS = "TERMS.txt"
SEEN_TEXTS = "seen_texts.bin"  # Those of the models that it started from have a prefix.
VALIDATION = "validation.safetensors"
READY = Path(__file__).parents[1] / "ready"
READY_NAMES = {
    "ready": READY,
    "ready-english": READY / "english",
    "ready-persian": READY / "persian",
}


@dataclass(frozen=True)
class Meta:
    """The contents of meta.json. A new field needs a default, or a step in `migrations`."""

    outputs: list[dict[str, Any]]  # Each `Output`, as a dict.
    corpus: str
    encoder: str
    architecture: dict[str, Any]
    precision: str  # The fastest one that passed the check made at saving.
    notices: list[str]
    attributes: dict[str, Any] | None = None  # The `Attributes`, as a dict.
    encoder_revision: str | None = None
    stack: str | None = None  # How the n-grams' log odds are gathered, if they are blended in.
    gate: dict[str, Any] | None = None  # A `Gate`, as a dict.
    recheck: Sequence[float] | None = None  # The band of log odds that float32 scores again.
    second_look: bool = False  # Whether a text that passes is read again by its worst passages.
    corpus_settings: dict[str, Any] = field(default_factory=dict)  # They give SOLID's split.
    seen_corpora: list[str] = field(default_factory=list)  # Used where SEEN_TEXTS is missing.
    # The Keras weights that only the integer graph holds, by the names of its nodes.
    integer_kernels: dict[str, str] = field(default_factory=dict)
    checksums: dict[str, str] = field(default_factory=dict)

    def save(self, folder: Path) -> None:
        """Write this last, as it records the checksum of every other file."""
        paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != META)
        checksums = {path.relative_to(folder).as_posix(): checksum(mapped(path)) for path in paths}
        stored = {"format_version": FORMAT_VERSION, **asdict(self), "checksums": checksums}
        write_json(stored, folder / META)

    def read(self, folder: Path, name: str) -> bytes:
        """Return a copy of one of the model's files, which no later change on disk can reach."""
        content = (folder / name).read_bytes() if (folder / name).is_file() else b""
        if checksum(content) != self.checksums[name]:
            raise OffmaskError(f"{folder / name} has changed since the model was loaded.")
        return content


def graph_file(precision: str) -> str:
    return INTEGER_GRAPH if PRECISIONS[precision].weight_bits else FLOAT_GRAPH


def folder_of(model: str | Path) -> Path:
    """A folder wins over the ready model of the same name."""
    folder = Path(model).expanduser().absolute()
    return folder if folder.is_dir() else READY_NAMES.get(str(model), folder)


def members_of(model: str | Path) -> dict[str, Path]:
    """Return each language's folder if this is a group of models, such as `ready`."""
    folders = {name: folder_of(model) / name for name in ("english", "persian")}
    return folders if all((x / META).is_file() for x in folders.values()) else {}


def open_model(path: str | Path) -> tuple[Path, Meta]:
    """Check a model's folder, or the run's folder around it. Return the former, and its Meta."""
    folder = folder_of(path)
    if members_of(path):
        names = [f"{path}{'-' if folder == READY else '/'}{name}" for name in members_of(path)]
        raise OffmaskError(f"{path} holds a model for each language. Name {' or '.join(names)}.")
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
        meta = Meta(**stored if version == FORMAT_VERSION else upgraded(stored, folder))
        for name, saved in meta.checksums.items():
            if checksum(mapped(folder / name)) != saved:
                raise Damaged(f"the contents of {name} are not those that were saved")
    except AttributeError, KeyError, TypeError, ValueError:
        cause = f"{META} cannot be read"
    except FileNotFoundError as error:
        cause = f"{Path(error.filename).name} is missing"
    except Damaged as error:
        cause = str(error)
    else:
        return folder, meta
    raise OffmaskError(f"The model at {path} is damaged: {cause}. Copy it again, or retrain.")


def _nearby(folder: Path) -> str:
    found = [*Path("runs").glob(f"*/model/{META}"), *folder.glob(f"*/model/{META}")]
    if not found:
        return "Name ready, or make one with `keras-offmask train` and name its --out folder."
    return f"Choose from: {', '.join(sorted({str(meta.parent) for meta in found}))}."
