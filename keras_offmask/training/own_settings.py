"""The settings of `train`: a preset, a model to start from, and the user's own flags."""

from dataclasses import asdict, replace
from typing import Any

import numpy as np

from keras_offmask.config import EXPERIMENTS_ONLY, Config, ModelSettings
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.levels import APPLIES_TO
from keras_offmask.errors import OffmaskError
from keras_offmask.inference.classifier import Classifier
from keras_offmask.languages import LANGUAGES
from keras_offmask.models.heads import HEADS
from keras_offmask.outputs.metrics import roc_auc
from keras_offmask.presets import preset_settings
from keras_offmask.runtime.engine import WIDEST_PADDED
from keras_offmask.storage.model_folder import READY, members_of, open_model
from keras_offmask.storage.seen_texts import keys_of
from keras_offmask.support.own_functions import OwnFunction
from keras_offmask.support.progress import log
from keras_offmask.support.sampling import stratified_share
from keras_offmask.training.settings import checked

FIXED_BY_THE_START = {
    "language",
    "encoder",
    "encoder_layers",
    "vectors",
    "head",
    "mask",
    "score_unit",
}
# A model that goes on from another takes the preset's rate from this many rows. Fewer rows give
# few steps, which must be larger.
ROWS_AT_USUAL_RATE, RATE_FACTORS = 2300, (1.0, 2.0)
TRIAL_ROWS = 2000
# Below this, the labels are about something that the ready model does not know.
LEAST_READY_AUC = 0.6
# Validation needs rows that the ready model has not learned from: this share of all, at least.
LEAST_UNSEEN_SHARE = 0.04


def suited_to(
    corpus: Corpus, language: str | None = None, preset: str | None = None, **settings: Any
) -> Config:
    """As `for_own_data`, but start from the ready model where nothing else is asked and it pays."""
    config = for_own_data(language, preset, **settings)
    is_open = preset != "best" and not {"start_from", *FIXED_BY_THE_START} & set(settings)
    if is_open and config.language in members_of(READY) and _ready_pays(corpus, config):
        log.info(
            f"Starting from ready-{config.language}. To start afresh, give --start_from= alone."
        )
        config = for_own_data(language, preset, **settings, start_from=f"ready-{config.language}")
    if config.start_from and config.learning_rate and "learning_rate" not in settings:
        factor = np.clip((ROWS_AT_USUAL_RATE / len(corpus.train)) ** 0.5, *RATE_FACTORS)
        return replace(config, learning_rate=float(config.learning_rate * factor))
    return config


def _ready_pays(corpus: Corpus, config: Config) -> bool:
    is_offensive = corpus.train["label"].isin(corpus.offensive).to_numpy(bool)
    if is_offensive.all() or not is_offensive.any():
        return False
    is_tried = stratified_share(is_offensive, TRIAL_ROWS / len(is_offensive), config.seed)
    ready, texts = Classifier(*open_model(READY / config.language)), corpus.train["text"][is_tried]
    unseen = ready.memory.unseen(keys_of(list(map(ready.preprocessor.clean, texts))))
    if unseen is not None and np.mean(unseen) < LEAST_UNSEEN_SHARE:
        return False
    offence = ready.outputs[0].offence(ready.answers(texts))
    return roc_auc(is_offensive[is_tried], offence) >= LEAST_READY_AUC


def for_own_data(language: str | None = None, preset: str | None = None, **settings: Any) -> Config:
    """Return a preset, less what would not go with `settings`."""
    if misplaced := sorted(EXPERIMENTS_ONLY & set(settings)):
        raise OffmaskError(f"{misplaced[0]} is a setting of experiments, not of train.")
    settings |= {name: OwnFunction.of(settings[name]) for name in {"head", "mask"} & set(settings)}
    if not settings.get("encoder"):
        settings.pop("encoder", None)
    if settings.get("start_from"):
        return _continued(language, preset, settings)
    if not language:
        raise OffmaskError(f"Give --language. Choose from: {', '.join(LANGUAGES)}.")
    # An encoder of the user's is likelier to be full-sized, and fast's rate would wreck that.
    preset = preset or ("best" if "encoder" in settings else "fast")
    usual = preset_settings(preset, language)
    unsuited = _unsuited(usual, settings)
    kept = {name: value for name, value in usual.items() if name not in unsuited}
    return checked(Config(language, **kept), **settings)


def _continued(language: str | None, preset: str | None, settings: dict[str, Any]) -> Config:
    """The starting model settles how texts are read, and a preset how it is trained."""
    start = str(settings["start_from"])
    if member := members_of(start).get(language or ""):
        start = f"ready-{language}" if member.parent == READY else str(member)
    settings = settings | {"start_from": start}
    folder, meta = open_model(start)
    inherited = asdict(ModelSettings.load(folder / "config.json"))
    given = {"language": language or inherited["language"], **settings}
    for name in FIXED_BY_THE_START & set(given):
        if given[name] != inherited.get(name):
            raise OffmaskError(
                f"{start} has its own --{name}. Leave that flag out, or train without --start_from."
            )
    inherited = {x: inherited[x] for x in inherited if x not in ("encoder", "subtask")}
    is_narrow = meta.architecture["hidden_size"] <= WIDEST_PADDED
    usual = preset_settings(preset or ("fast" if is_narrow else "best"), inherited["language"])
    if settings.get("slim"):  # Every layer has lost weights, so every layer must learn.
        usual["tuned_layers"] = meta.architecture.get("num_hidden_layers")
    unsuited = _unsuited(usual, inherited | settings) | {"encoder", "encoder_layers"}
    kept = {name: value for name, value in usual.items() if name not in unsuited}
    return checked(Config(**kept | inherited), **settings)


def _unsuited(usual: dict[str, Any], settings: dict[str, Any]) -> set[str]:
    changed = {name for name in settings if settings[name] != usual.get(name)}
    reads_words = settings.get("head") in HEADS and HEADS[settings["head"]].reads == "words"
    unsuited = set()
    if reads_words or "encoder" in changed:
        unsuited |= {"encoder", "encoder_layers", "max_tokens"}
    if reads_words:
        unsuited |= {"fine_tune", "tuned_layers", "learning_rate", "compact"}
    # The n-grams are stacked through the mask, and know only offence.
    if reads_words or changed & {"mask", "score_unit"} or settings.get("subtask") in APPLIES_TO:
        unsuited |= {"mask", "score_unit", "score_corpora", "strength"}
        unsuited |= {"meaning_weight", "passages"}
    is_uncalibrated = settings.get("calibrate") is False and not settings.get("target_precision")
    if "mask" in unsuited or settings.get("strength") == 0 or is_uncalibrated:
        unsuited.add("stack")
    if "stack" in unsuited or settings.get("stack") is False:
        unsuited.add("gate")
    return unsuited
