"""Finding a pretrained encoder's files, on disk or on the Hugging Face Hub."""

import json
import os
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from keras_offmask.config import Config
from keras_offmask.errors import OffmaskError, Unavailable
from keras_offmask.languages import LANGUAGES, clean
from keras_offmask.models.heads import HEADS
from keras_offmask.preprocessing.tokenizer import Tokenizer
from keras_offmask.support import retries
from keras_offmask.support.progress import Notice, log

if TYPE_CHECKING:
    from keras_offmask.models.encoders import Encoder


# The commit of each default encoder. ParsBERT is missing, as its commit could not be checked.
REVISIONS = {
    "google-bert/bert-base-uncased": "86b5e0934494bd15c9632b12f734a8a67f723594",
    "google-bert/bert-large-uncased": "6da4b6a26a1877e173fca3225479512db81a5e5b",
    "google-bert/bert-base-multilingual-cased": "3f076fdb1ab68d5b2880cb87a0886f315b8146f8",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
    "unitary/toxic-bert": "4d6c22e74ba2fdd26bc4f7238f50766b045a0d94",
    "FacebookAI/xlm-roberta-base": "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
}
# As their cards state at those commits.
LICENCES = dict.fromkeys(REVISIONS, "Apache-2.0") | {"FacebookAI/xlm-roberta-base": "MIT"}
VOCABULARY_FILES = ["tokenizer.json", "vocab.txt", "vocab.json"]
TOKENIZER_FILES = [*VOCABULARY_FILES, "merges.txt", "tokenizer_config.json"]
PICKLED = (
    "Its pytorch_model.bin is a pickle, which can run code. If you trust it, load it with "
    "transformers, call save_pretrained, and give --encoder that folder."
)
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


@dataclass(frozen=True, kw_only=True)
class EncoderSource:
    """Where a run's encoder comes from: a pretrained BERT, or word vectors."""

    name: str
    files: list[Path]
    stand_in: Notice | None = None
    revision: str | None = None  # The Hub's commit, if it came from there.

    def build(
        self, config: Config, texts: Callable[[], Sequence[str]]
    ) -> tuple[Tokenizer, Encoder]:
        """Return a new tokenizer and encoder. `texts` gives the cleaned training texts."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Pretrained(EncoderSource):
    folder: Path
    architecture: dict[str, Any]

    def build(
        self, config: Config, texts: Callable[[], Sequence[str]]
    ) -> tuple[Tokenizer, Encoder]:
        from keras_offmask.models.bert import BertEncoder

        depth = self.architecture.get("num_hidden_layers", 12)
        kept = {"num_hidden_layers": min(config.encoder_layers or depth, depth)}
        tokenizer, script, ids = Tokenizer(self.folder), LANGUAGES[config.language].script, None
        if config.compact and script and (self.folder / "model.safetensors").exists():
            ids = tokenizer.keep_only(script, texts(), partial(clean, language=config.language))
            kept |= {"vocab_size": len(ids)} if ids else {}
        encoder = BertEncoder(self.architecture | kept, HEADS[config.head].reads)
        encoder.load_pretrained(self.folder, ids)
        return tokenizer, encoder


def find_encoder(name: str | None, language: str) -> Pretrained:
    """Return the named encoder, or the language's default. Only a default is ever replaced."""
    default, stand_in = LANGUAGES[language].encoder, LANGUAGES[language].stand_in
    try:
        return _open(name or default)
    except Unavailable as error:
        if name or not stand_in:
            raise
        log.warning(error)
    advice = f"run again where {default} can be reached, or give --encoder a copy"
    notice = Notice(f"{stand_in[1]}, which could not be downloaded", advice, is_stand_in=True)
    return replace(_open(stand_in[0]), stand_in=notice)


def check_encoder_path(name: str | None) -> None:
    """Refuse, without asking the Hub, what can only be a mistyped path."""
    if name and not Path(name).expanduser().is_dir():
        is_path = name.startswith((".", "~", "/")) or name.count("/") > 1 or "\\" in name
        if is_path or Path(name).exists():
            raise OffmaskError(f"There is no encoder folder {name}. {_advice()}")


def _advice(failed: str = "") -> str:
    names = ", ".join(x.encoder for x in LANGUAGES.values() if x.encoder != failed)
    return f"Give --encoder a folder or a Hub name, such as {names}."


def _open(name: str) -> Pretrained:
    check_encoder_path(name)
    folder, revision = Path(name).expanduser(), None
    if not folder.is_dir():
        folder = _from_hub(name)
        revision = folder.name  # The Hub's cache names each folder after its commit.
    _check_files(name, {path.name for path in folder.iterdir()})
    architecture, files = _architecture(name, folder / "config.json"), list(folder.glob("*.*"))
    return Pretrained(
        name=name, files=files, revision=revision, folder=folder, architecture=architecture
    )


def _check_files(name: str, files: Set[str]) -> None:
    for choices in ["config.json"], VOCABULARY_FILES, WEIGHT_FILES:
        if files.isdisjoint(choices):
            is_pickled = choices == WEIGHT_FILES and "pytorch_model.bin" in files
            advice = PICKLED if is_pickled else _advice()
            raise OffmaskError(f"The encoder {name} has no {' or '.join(choices)}. {advice}")
    if files & {*VOCABULARY_FILES, "merges.txt"} == {"vocab.json"}:
        raise OffmaskError(f"The encoder {name} has a vocab.json but no merges.txt. {_advice()}")


def _architecture(name: str, path: Path) -> dict[str, Any]:
    try:
        config = json.loads(path.read_bytes())
    except ValueError:
        raise OffmaskError(f"The config.json of the encoder {name} is damaged.") from None
    kind, positions = config.get("model_type", "bert"), config.get("position_embedding_type")
    if kind not in UNUSED_POSITIONS or positions not in (None, "absolute"):
        raise OffmaskError(
            f"The encoder {name} is not a standard BERT or RoBERTa ({kind}). {_advice()}"
        )
    architecture = {key: config[key] for key in ARCHITECTURE_KEYS if key in config}
    rows = config.get("max_position_embeddings", 512)
    return architecture | {"max_position_embeddings": rows - UNUSED_POSITIONS[kind]}


def _from_hub(name: str) -> Path:
    """Return the cached copy without asking the Hub, or else download one."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import try_to_load_from_cache

    revision = REVISIONS.get(name)
    try:
        for weights in WEIGHT_FILES:
            if isinstance(path := try_to_load_from_cache(name, weights, revision=revision), str):
                folder = Path(path).parent
                if any((folder / file).exists() for file in VOCABULARY_FILES):
                    return folder
        return retries.with_retries(lambda: _download(name, revision))
    except OSError as error:
        raise _not_downloaded(name, error) from None
    except ValueError:
        raise OffmaskError(f"{name!r} is no name of a Hub model. {_advice()}") from None


def _download(name: str, revision: str | None) -> Path:
    from huggingface_hub import hf_hub_download, model_info
    from huggingface_hub.errors import GatedRepoError

    about = model_info(name, revision=revision, timeout=retries.READ_SECONDS)
    published = {file.rfilename for file in about.siblings or []}
    # Whatever rules an encoder out is found before its gigabytes are fetched.
    _check_files(name, published)
    try:
        _architecture(name, Path(hf_hub_download(name, "config.json", revision=revision)))
    except GatedRepoError:
        raise OffmaskError(
            f"The encoder {name} is gated. Accept its terms at huggingface.co/{name}, set HF_TOKEN "
            "to a token of that account, and run again."
        ) from None
    weights = [file for file in WEIGHT_FILES if file in published][:1]
    # The weights come last, so that a cached copy which has them is complete.
    wanted = [*(file for file in TOKENIZER_FILES if file in published), *weights]
    paths = [hf_hub_download(name, file, revision=revision) for file in wanted]
    return Path(paths[-1]).parent


def _not_downloaded(name: str, error: OSError) -> OffmaskError:
    problem = f"Cannot download the encoder {name}: {retries.cause_of(error)}."
    if retries.is_passing(error):
        return OffmaskError(f"{problem} Run again later.")
    return Unavailable(f"{problem} {_advice(name)}")
