"""Finding a pretrained encoder's files, on disk or on the Hugging Face Hub."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

from keras_offmask.errors import OffmaskError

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

    @property
    def files(self) -> list[Path]:
        return list(self.folder.glob("*.*"))


def find_encoder(name: str | None, language: str) -> Pretrained:
    """Return the named encoder, or the language's default. Only a default is ever replaced."""
    if name:
        return _open(name)
    try:
        return _open(DEFAULT_ENCODERS[language])
    except OffmaskError:
        if language != "persian":
            raise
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
    folder = Path(name).expanduser()
    if not folder.is_dir():
        folder = _download(name)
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
    return Pretrained(name, folder, architecture, stand_in)


class _NoBar(tqdm):
    """Hides the count of files, which shows even when all are cached. Downloads keep theirs."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options | {"disable": True})


def _download(name: str) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import snapshot_download

    try:
        for weights in WEIGHT_FILES:
            wanted = ["config.json", *TOKENIZER_FILES, weights]
            folder = Path(snapshot_download(name, allow_patterns=wanted, tqdm_class=_NoBar))
            if (folder / weights).exists():
                break
    except (OSError, ValueError) as error:
        raise OffmaskError(
            f"Cannot download the encoder {name} ({type(error).__name__}). {_advice()}"
        ) from None
    return folder
