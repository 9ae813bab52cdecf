"""Every setting of a model and its training. Each is also a flag of the same name."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any


def _setting(default: Any, meaning: str) -> Any:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True)
class Config:
    """The defaults are the papers'. None stands for "what suits the language and head"."""

    language: str = _setting("english", "english, persian or other.")
    head: str = _setting("nuli", "The layers on top of the encoder.")
    mask: str = _setting("plain", "How token scores reshape attention.")
    encoder: str | None = _setting(None, "A BERT or RoBERTa: its Hugging Face name or folder.")
    max_tokens: int = _setting(64, "Tokens that the encoder reads at once.")
    windows: bool = _setting(True, "Score long texts in overlapping windows instead of cutting.")

    score_unit: str = _setting("token", "token, word, or ngram: words by their letters.")
    scores_from: str = _setting("train", "Fit scores on train rows, or on all (leaks labels).")
    score_corpora: tuple[str, ...] | None = _setting(None, "Further corpora to fit scores on.")
    cross_fit: bool = _setting(True, "Keep a training row's own label out of its mask.")
    threshold: float = _setting(0.6, "The lowest score that eq6 attends to.")
    search_threshold: bool = _setting(False, "Try thresholds from 0.5 to 0.8 on validation rows.")
    strength: float = _setting(1.0, "How strongly the soft mask biases attention.")

    fine_tune: bool | None = _setting(None, "Train the encoder as well as the head.")
    tuned_layers: int | None = _setting(None, "Fine-tune only this many top layers.")
    learning_rate: float | None = _setting(None, "Adam's learning rate.")
    decay: bool = _setting(False, "Warm the learning rate up, then lower it to zero.")
    batch_size: int | None = _setting(None, "Texts in a training step.")
    epochs: int | None = _setting(None, "The most passes over the training rows.")
    patience: int | None = _setting(None, "Stop after this many epochs without a better one.")
    balance_classes: bool = _setting(False, "Weigh rare classes up in the loss.")
    training_window: str = _setting("first", "Train on a long text's first or top-scoring window.")
    validation_share: float = _setting(0.1, "The share of training rows kept for validation.")
    folds: int | None = _setting(None, "Cross-validation folds; 0 for a single test split.")
    seed: int = _setting(42, "Seeds the splits, the initial weights and the shuffling.")
    quick: bool = _setting(False, "A small trial run of about three minutes.")

    calibrate: bool = _setting(False, "Fit probabilities and the cut-off on validation rows.")
    target_precision: float | None = _setting(None, "Choose the cut-off for this precision.")
    full_precision: bool = _setting(False, "Run in float32 only.")

    subtask: str = _setting(
        "a", "a: offensive? b: targeted? c: at whom? all: one model for the three."
    )
    vectors: str | None = _setting(None, "A .vec file of word vectors, for fasttext_bilstm.")
    solid_max_std: float = _setting(0.38, "Drop SOLID's level A rows that deviate by more.")
    solid_cutoff: float = _setting(0.4, "The lowest average that SOLID's OFF and UNT rows have.")
    solid_dev_share: float | None = _setting(
        None, "SOLID's held-out share: 0.2, or 0.3 at level B."
    )

    measure_only: bool = _setting(False, "Report the figures, and save no model: it is quicker.")
    shuffle_labels: bool = _setting(False, "Deal the labels at random, as a control for leaks.")

    encoder_layers: int | None = _setting(None, "Keep only this many of the encoder's layers.")
    undisguise: bool = _setting(False, "Undo spaced letters, digits for letters and the like.")
    identity_sentences: bool = _setting(False, "Also train on harmless sentences about groups.")
    meaning_weight: float = _setting(0.0, "How much a word's embedding adds to its n-gram score.")
    passages: bool = _setting(False, "Read a long text by the passages that score highest.")
    harmless_prose: bool = _setting(False, "Also train on harmless prose, alone and around texts.")

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=2) + "\n")

    @classmethod
    def load(cls, path: Path) -> "Config":
        settings = json.loads(path.read_text())
        if settings.get("score_corpora") is not None:
            settings["score_corpora"] = tuple(settings["score_corpora"])
        return cls(**settings)


EXPERIMENTS_ONLY = {
    "solid_max_std",
    "solid_cutoff",
    "solid_dev_share",
    "measure_only",
    "shuffle_labels",
}
