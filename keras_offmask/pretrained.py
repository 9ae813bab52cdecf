"""Finding a pretrained encoder's files, on disk or on the Hugging Face Hub."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from keras_offmask import network
from keras_offmask.errors import OffmaskError, Unavailable
from keras_offmask.progress import log


class Release(NamedTuple):
    """A Hub model's commit, and the licence that its card gave at that commit."""

    revision: str
    licence: str


# ParsBERT is missing because its commit could not be checked.
RELEASES = {
    "google-bert/bert-base-uncased": Release(
        "86b5e0934494bd15c9632b12f734a8a67f723594", "Apache-2.0"
    ),
    "google-bert/bert-large-uncased": Release(
        "6da4b6a26a1877e173fca3225479512db81a5e5b", "Apache-2.0"
    ),
    "google-bert/bert-base-multilingual-cased": Release(
        "3f076fdb1ab68d5b2880cb87a0886f315b8146f8", "Apache-2.0"
    ),
    "sentence-transformers/all-MiniLM-L6-v2": Release(
        "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "Apache-2.0"
    ),
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": Release(
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", "Apache-2.0"
    ),
    "unitary/toxic-bert": Release("4d6c22e74ba2fdd26bc4f7238f50766b045a0d94", "Apache-2.0"),
    "FacebookAI/xlm-roberta-base": Release("e73636d4f797dec63c3081bb6ed5c7b0bb3f2089", "MIT"),
}
DEFAULT_ENCODERS = {
    "english": "google-bert/bert-base-uncased",
    "persian": "HooshvareLab/bert-base-parsbert-uncased",
    "other": "google-bert/bert-base-multilingual-cased",
}
TOKENIZER_FILES = ["tokenizer.json", "tokenizer_config.json", "vocab.txt"]
WEIGHT_FILES = ["model.safetensors", "tf_model.h5"]  # Never pytorch_model.bin, a pickle.
# RoBERTa is BERT, but for the rows that its table of positions starts with.
UNUSED_POSITIONS = {"bert": 0, "roberta": 2, "xlm-roberta": 2}

# Only these keys of a config.json reach transformers, as others can make it run code.
ARCHITECTURE_KEYS = [
    "vocab_size",
    "hidden_size",
    "num_hidden_layers",
    "num_attention_heads",
    "intermediate_size",
    "hidden_act",
    "hidden_dropout_prob",
    "attention_probs_dropout_prob",
    "max_position_embeddings",
    "type_vocab_size",
    "layer_norm_eps",
]


@dataclass(frozen=True)
class Pretrained:
    name: str
    folder: Path
    architecture: dict[str, Any]
    stand_in: str | None = None
    revision: str | None = None  # The Hub's commit. A folder of the user's has none.

    @property
    def files(self) -> list[Path]:
        return list(self.folder.glob("*.*"))


def find_encoder(name: str | None, language: str) -> Pretrained:
    """Return the named encoder, or the language's default. Only a default is ever replaced."""
    if name:
        return _open(name)
    try:
        return _open(DEFAULT_ENCODERS[language])
    except Unavailable as error:
        if language != "persian":
            raise
        log.warning(error)
    return _open(
        DEFAULT_ENCODERS["other"],
        stand_in="Multilingual BERT stands in for ParsBERT, which could not be downloaded: run "
        f"again where {DEFAULT_ENCODERS['persian']} can be reached, or give --encoder a copy.",
    )


def check_encoder_path(name: str | None) -> None:
    """Refuse, without asking the Hub, what can only be a mistyped path."""
    if name and not Path(name).expanduser().is_dir():
        is_path = name.startswith((".", "~", "/")) or name.count("/") > 1 or "\\" in name
        if is_path or Path(name).exists():
            raise OffmaskError(f"There is no encoder folder {name}. {_advice()}")


def _advice() -> str:
    return f"Give --encoder a folder or a Hub name, such as {', '.join(DEFAULT_ENCODERS.values())}."


def _open(name: str, stand_in: str | None = None) -> Pretrained:
    check_encoder_path(name)
    folder, revision = Path(name).expanduser(), None
    if not folder.is_dir():
        folder = _from_hub(name)
        revision = folder.name  # The Hub's cache names each folder after its commit.
    for choices in ["config.json"], ["tokenizer.json", "vocab.txt"], WEIGHT_FILES:
        if not any((folder / file).exists() for file in choices):
            raise OffmaskError(f"The encoder {name} has no {' or '.join(choices)}. {_advice()}")
    try:
        config = json.loads((folder / "config.json").read_bytes())
    except ValueError:
        raise OffmaskError(f"The config.json of the encoder {name} is damaged.") from None
    kind, positions = config.get("model_type", "bert"), config.get("position_embedding_type")
    if kind not in UNUSED_POSITIONS or positions not in (None, "absolute"):
        raise OffmaskError(
            f"The encoder {name} is not a standard BERT or RoBERTa ({kind}). {_advice()}"
        )
    architecture = {key: config[key] for key in ARCHITECTURE_KEYS if key in config}
    rows = config.get("max_position_embeddings", 512)
    architecture["max_position_embeddings"] = rows - UNUSED_POSITIONS[kind]
    return Pretrained(name, folder, architecture, stand_in, revision)


def _from_hub(name: str) -> Path:
    """Return the cached copy without asking the Hub, or else download one."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import try_to_load_from_cache

    revision = RELEASES[name].revision if name in RELEASES else None
    try:
        for weights in WEIGHT_FILES:
            if isinstance(path := try_to_load_from_cache(name, weights, revision=revision), str):
                folder = Path(path).parent
                if any((folder / file).exists() for file in ("tokenizer.json", "vocab.txt")):
                    return folder
        return network.with_retries(lambda: _download(name, revision))
    except OSError as error:
        raise _not_downloaded(name, error) from None
    except ValueError:
        raise OffmaskError(f"{name!r} is no name of a Hub model. {_advice()}") from None


def _download(name: str, revision: str | None) -> Path:
    from huggingface_hub import hf_hub_download, model_info

    siblings = model_info(name, revision=revision, timeout=network.READ_SECONDS).siblings or []
    published = {file.rfilename for file in siblings}
    weights = [file for file in WEIGHT_FILES if file in published][:1]
    # The weights come last, so that a cached copy which has them is complete.
    wanted = ["config.json", *(file for file in TOKENIZER_FILES if file in published), *weights]
    paths = [hf_hub_download(name, file, revision=revision) for file in wanted]
    return Path(paths[-1]).parent


def _not_downloaded(name: str, error: OSError) -> OffmaskError:
    problem = f"Cannot download the encoder {name}: {network.cause_of(error)}."
    if network.is_passing(error):
        return OffmaskError(f"{problem} Run again later.")
    return Unavailable(f"{problem} {_advice()}")
