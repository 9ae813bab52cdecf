"""Every setting of a model and of its training. Each is also a flag of the same name."""

import json
from dataclasses import KW_ONLY, asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, Self

MODEL, TEXT, SCORES, TRAINING = "The model", "Reading text", "Token scores", "Training"
CUTOFF, EXPERIMENTS = "Probabilities and the cut-off", "Experiments only"


def _flag(group: str, default: Any, meaning: str, off: str = "") -> Any:
    """`off` explains `--noNAME`, for a setting that may be on by default."""
    return field(default=default, metadata={"group": group, "help": meaning, "off": off})


@dataclass(frozen=True)
class ModelSettings:
    """The settings that a model needs to score a text. A saved model keeps only these."""

    language: str = _flag(MODEL, "english", "english, persian or other.")
    head: str = _flag(MODEL, "nuli", "The layers on the encoder: a name, or FILE.py:FUNCTION.")
    mask: str = _flag(SCORES, "plain", "How scores reshape attention: a name, or FILE.py:FUNCTION.")
    encoder: str | None = _flag(MODEL, None, "A BERT or RoBERTa: its Hugging Face name or folder.")
    _: KW_ONLY
    subtask: str = _flag(MODEL, "a", "a: offensive? b: targeted? c: at whom? all: the three.")
    max_tokens: int = _flag(TEXT, 64, "How many tokens the encoder reads at once.")
    windows: bool = _flag(TEXT, True, "Score all of a long text.", "Cut a long text off.")
    passages: bool = _flag(TEXT, False, "Read a long text's worst parts.", "Read every window.")
    undisguise: bool = _flag(TEXT, False, "Undo markup and disguises.", "Read text as it is typed.")
    name_emoji: bool = _flag(
        TEXT, False, "Read emoji by name in any language.", "Do not name them."
    )
    allowed_terms: tuple[str, ...] = _flag(TEXT, (), "Terms that are harmless in your community.")
    score_unit: str = _flag(SCORES, "token", "What gets a score: token, word or ngram.")
    threshold: float = _flag(SCORES, 0.6, "The lowest score that the mask eq6 attends to.")
    strength: float = _flag(SCORES, 1.0, "How strongly the soft mask biases attention.")

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=2) + "\n")

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls.of(json.loads(path.read_text()))

    @classmethod
    def of(cls, values: dict[str, Any]) -> Self:
        """Take this class's settings and ignore any others, so that flags can come and go."""
        known = {x.name: values[x.name] for x in fields(cls) if x.name in values}
        return cls(**{name: tuple(x) if isinstance(x, list) else x for name, x in known.items()})  # type: ignore[arg-type]


@dataclass(frozen=True, kw_only=True)
class Config(ModelSettings):
    """All settings, with the papers' defaults. None means "what suits the language and head"."""

    start_from: str | None = _flag(
        MODEL,
        None,
        "A model to go on from; empty for none. [the ready model, if it suits the rows]",
    )
    encoder_layers: int | None = _flag(MODEL, None, "Keep only this many of the encoder's layers.")
    slim: bool = _flag(MODEL, False, "Narrow the --start_from model, for speed.")
    vectors: str | None = _flag(MODEL, None, "A .vec file of word vectors, for fasttext_bilstm.")
    stack: bool = _flag(MODEL, False, "Blend the n-grams with the head.", "Use the head alone.")
    gate: bool = _flag(MODEL, False, "Let n-grams settle clear texts.", "Encode every text.")
    compact: bool = _flag(MODEL, False, "Round weights; drop other scripts.", "Keep all weights.")
    full_precision: bool = _flag(MODEL, False, "Run in float32 only.")
    portable: bool = _flag(MODEL, False, "Use integers that every x86 processor can run.")

    meaning_weight: float = _flag(SCORES, 0.0, "How much a word's embedding adds to its n-grams.")
    scores_from: str = _flag(SCORES, "train", "Fit them on train rows, or on all (leaks labels).")
    score_corpora: tuple[str, ...] | None = _flag(SCORES, None, "Further corpora to fit them on.")
    cross_fit: bool = _flag(SCORES, True, "", "Let a training row's label shape its own mask.")
    search_threshold: bool = _flag(SCORES, False, "Choose --threshold on validation rows.")

    fine_tune: bool | None = _flag(TRAINING, None, "Train the encoder too.", "Freeze the encoder.")
    tuned_layers: int | None = _flag(TRAINING, None, "Fine-tune only this many top layers.")
    learning_rate: float | None = _flag(TRAINING, None, "Adam's learning rate.")
    decay: bool = _flag(TRAINING, False, "Warm the rate up, then lower it.", "Keep a fixed rate.")
    batch_size: int | None = _flag(TRAINING, None, "How many texts make one training step.")
    epochs: int | None = _flag(TRAINING, None, "The most passes over the training rows.")
    patience: int | None = _flag(TRAINING, None, "Stop after so many epochs with no better one.")
    balance_classes: bool = _flag(TRAINING, False, "Weigh rare labels up.", "Weigh all rows alike.")
    training_window: str = _flag(TRAINING, "first", "A long text's window to learn: first or top.")
    identity_sentences: bool = _flag(
        TRAINING, False, "Add harmless sentences about groups.", "Add no sentences about groups."
    )
    harmless_prose: bool = _flag(
        TRAINING, False, "Add harmless prose, alone and around texts.", "Add no harmless prose."
    )
    rehearse: bool = _flag(TRAINING, True, "", "Let a --start_from model forget what it knew.")
    validation_share: float = _flag(TRAINING, 0.1, "The share of rows kept for validation.")
    folds: int | None = _flag(TRAINING, None, "Cross-validation folds; 0 for a single split.")
    seed: int = _flag(TRAINING, 42, "Seeds the splits, the initial weights and the shuffling.")
    quick: bool = _flag(TRAINING, False, "Make a small trial run of about three minutes.")

    calibrate: bool = _flag(CUTOFF, False, "Fit both on validation rows.", "Leave both unfitted.")
    target_precision: float | None = _flag(CUTOFF, None, "Choose the cut-off for this precision.")

    measure_only: bool = _flag(EXPERIMENTS, False, "Save no model, which is quicker.")
    shuffle_labels: bool = _flag(EXPERIMENTS, False, "Shuffle the labels, to test for leaks.")
    solid_max_std: float = _flag(EXPERIMENTS, 0.38, "Drop SOLID's level A rows that deviate more.")
    solid_cutoff: float = _flag(EXPERIMENTS, 0.4, "The lowest average of SOLID's OFF and UNT rows.")
    solid_dev_share: float | None = _flag(EXPERIMENTS, None, "SOLID's held-out share of rows.")

    def changes(self) -> dict[str, Any]:
        """The settings that differ from the defaults. A new flag leaves these as they were."""
        return {x.name: v for x in fields(self) if (v := getattr(self, x.name)) != x.default}


EXPERIMENTS_ONLY = {x.name for x in fields(Config) if x.metadata["group"] == EXPERIMENTS}
