"""The settings of `train`, which aims at a good model rather than at a paper's protocol."""

from typing import Any

SHARED: dict[str, Any] = {
    "mask": "soft",
    "score_unit": "ngram",
    "score_corpora": (),
    "undisguise": True,
    "identity_sentences": True,
    "passages": True,
    "harmless_prose": True,
    "max_tokens": 96,
    "fine_tune": True,
    "decay": True,
    "batch_size": 32,
    "balance_classes": True,
    "training_window": "top",
    "validation_share": 0.15,
    "folds": 0,
    "calibrate": True,
}
# English gains nothing from biased attention, so its mask does little but carry the scores.
_ENGLISH = SHARED | {"head": "cls_dense", "strength": 0.1, "meaning_weight": 1.5}
_MULTILINGUAL = SHARED | {"head": "mean_dense", "strength": 1.0, "meaning_weight": 0.4}
_FAST = {"encoder_layers": 5, "tuned_layers": 3, "learning_rate": 2e-4}

# By name, then for English and for every other language.
PRESETS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "fast": (
        _ENGLISH | _FAST | {"encoder": "sentence-transformers/all-MiniLM-L6-v2"},
        _MULTILINGUAL
        | _FAST
        | {"encoder": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"},
    ),
    "best": (
        _ENGLISH | {"encoder": "unitary/toxic-bert", "tuned_layers": 6, "learning_rate": 5e-5},
        _MULTILINGUAL
        | {"encoder": "FacebookAI/xlm-roberta-base", "tuned_layers": 6, "learning_rate": 1e-4},
    ),
}


def preset_settings(name: str, language: str) -> dict[str, Any]:
    english, multilingual = PRESETS[name]
    return english if language == "english" else multilingual


def common_settings() -> dict[str, Any]:
    """Each setting that a preset makes, with None where the presets differ."""
    names = {name for variants in PRESETS.values() for settings in variants for name in settings}
    return dict.fromkeys(names) | SHARED
