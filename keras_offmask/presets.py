"""The settings of `train`, which aims at a good model rather than at a paper's protocol."""

from typing import Any

from keras_offmask.errors import check_choice
from keras_offmask.languages import LANGUAGES

SHARED: dict[str, Any] = {
    "mask": "soft",
    "score_unit": "ngram",
    "stack": True,
    "gate": True,
    "compact": True,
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
# Each language adds its own encoder and head to these.
PRESETS: dict[str, dict[str, Any]] = {
    "fast": {"encoder_layers": 5, "tuned_layers": 3, "learning_rate": 2e-4},
    "best": {"tuned_layers": 6},
}


def preset_settings(name: str, language: str) -> dict[str, Any]:
    check_choice("--preset", name, PRESETS)
    check_choice("language", language, LANGUAGES)
    return SHARED | PRESETS[name] | LANGUAGES[language].presets[name]
