"""Checks a config and fills in the defaults that depend on its other settings."""

import math
from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from keras_offmask.config import Config
from keras_offmask.corpora.levels import APPLIES_TO, SUBTASKS
from keras_offmask.corpora.public import CORPORA
from keras_offmask.errors import OffmaskError, check_choice
from keras_offmask.languages import LANGUAGES
from keras_offmask.models.heads import ALIASES, HEADS
from keras_offmask.models.pretrained import check_encoder_path
from keras_offmask.preprocessing.masks import MASKS
from keras_offmask.preprocessing.tokenizer import SCORE_UNITS
from keras_offmask.support.own_functions import OwnFunction

RANGES: dict[str, tuple[Callable[[Any], bool], str]] = {
    "max_tokens": (lambda value: 8 <= value <= 512, "from 8 to 512"),
    "threshold": (lambda value: 0 < value < 1, "between 0 and 1"),
    # A weaker bias would be rounded out of a float32 mask.
    "strength": (lambda value: value == 0 or 0.01 <= value <= 100, "0, or from 0.01 to 100"),
    "meaning_weight": (lambda value: 0 <= value <= 10, "from 0 to 10"),
    "tuned_layers": (lambda value: value >= 1, "at least 1"),
    "encoder_layers": (lambda value: value >= 3, "at least 3"),
    "learning_rate": (lambda value: 0 < value < 1, "between 0 and 1"),
    "batch_size": (lambda value: value >= 2, "at least 2"),
    "epochs": (lambda value: value >= 1, "at least 1"),
    "patience": (lambda value: value >= 1, "at least 1"),
    "validation_share": (lambda value: 0 < value <= 0.5, "above 0 and at most 0.5"),
    "folds": (lambda value: value == 0 or 2 <= value <= 20, "0, or from 2 to 20"),
    "seed": (lambda value: 0 <= value < 2**31, "from 0 to 2147483647"),
    "target_precision": (lambda value: 0 < value <= 1, "above 0 and at most 1"),
    "solid_max_std": (lambda value: 0 < value <= 1, "above 0 and at most 1"),
    "solid_cutoff": (lambda value: 0 < value < 1, "between 0 and 1"),
    "solid_dev_share": (lambda value: 0 < value <= 0.5, "above 0 and at most 0.5"),
}


def checked(config: Config, **settings: Any) -> Config:
    """Apply `settings`, and refuse a config that cannot run."""
    for name in settings:
        check_choice("setting", name, [setting.name for setting in fields(Config)])
    config = replace(config, **settings)
    head, mask = OwnFunction.of(config.head), OwnFunction.of(config.mask)
    config = replace(config, head=ALIASES.get(head, head), mask=mask)
    check_choice("language", config.language, LANGUAGES)
    check_choice("head", config.head, HEADS)
    check_choice("mask", config.mask, MASKS)
    check_choice("--subtask", config.subtask, SUBTASKS)
    check_choice("--score_unit", config.score_unit, SCORE_UNITS)
    check_choice("--scores_from", config.scores_from, ["train", "all"])
    check_choice("--training_window", config.training_window, ["first", "top"])
    for name in config.score_corpora or ():
        check_choice("corpus", name, CORPORA)
    check_encoder_path(config.encoder)
    for name, (is_valid, expected) in RANGES.items():
        if (value := getattr(config, name)) is not None and not is_valid(value):
            raise OffmaskError(f"--{name} must be {expected}, not {value}.")
    _check_combinations(config)
    return replace(config, calibrate=config.calibrate or config.target_precision is not None)


def _check_combinations(config: Config) -> None:
    if config.search_threshold and config.mask != "eq6":
        raise OffmaskError(
            f"--search_threshold needs the mask eq6; {config.mask} has no threshold."
        )
    carries_ngrams = (config.mask, config.score_unit) == ("soft", "ngram") and config.strength
    if config.stack and (not carries_ngrams or config.subtask in APPLIES_TO):
        raise OffmaskError("--stack needs level A, the mask soft and --score_unit=ngram.")
    if config.slim and not config.start_from:
        raise OffmaskError("--slim needs a trained model to make slim: give --start_from.")
    if config.gate and not (config.stack and config.calibrate):
        raise OffmaskError("--gate needs --stack and --calibrate.")
    if config.target_precision and config.subtask in APPLIES_TO:
        raise OffmaskError("--target_precision sets level A's cut-off, so it needs that level.")
    if HEADS[config.head].reads != "words":
        if config.vectors:
            raise OffmaskError(f"--vectors goes with fasttext_bilstm; {config.head} reads BERT.")
    elif config.mask != "plain":
        raise OffmaskError(f"{config.head} has no attention, so it takes only the mask plain.")
    elif config.encoder or config.tuned_layers or config.encoder_layers:
        raise OffmaskError(f"{config.head} has no BERT for --encoder or its layers: see --vectors.")


def completed(config: Config, rows: int, has_test_rows: bool) -> Config:
    """Replace each None that training needs a value for. `rows` counts the rows to train on."""
    head, language = HEADS[config.head], LANGUAGES[config.language]
    fine_tune = head.fine_tune if config.fine_tune is None else config.fine_tune
    if fine_tune is None:
        fine_tune = language.fine_tunes or config.tuned_layers is not None
    batch_size = config.batch_size or head.batch_size
    batch_size = min(batch_size, 16) if config.quick else batch_size
    if config.quick:
        epochs = 1 if fine_tune and config.tuned_layers is None else 3
    elif config.decay:
        # A schedule is run to its end, so fit it to the data: small files need more passes.
        most = 3 if config.start_from else 12
        epochs = min(max(math.ceil(150 * batch_size / rows), 2), most)
    else:
        epochs = 11 if fine_tune else 30
    # A head on a frozen BERT can stall for many epochs and then improve, so it runs them all.
    patience = 2 if fine_tune else 3 if head.reads == "words" else config.epochs or epochs
    defaults = {
        "encoder": None if config.start_from else language.head_encoders.get(config.head),
        "fine_tune": fine_tune,
        "learning_rate": head.tuned_learning_rate if fine_tune else head.frozen_learning_rate,
        "epochs": epochs,
        "patience": None if config.decay else patience,
        "folds": 0 if has_test_rows else min(language.folds, 2) if config.quick else language.folds,
    }
    unset: dict[str, Any] = {k: v for k, v in defaults.items() if getattr(config, k) is None}
    # Word vectors have no layers to round.
    full_precision = config.full_precision or head.reads == "words"
    return replace(config, batch_size=batch_size, full_precision=full_precision, **unset)
