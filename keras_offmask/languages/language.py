"""The record that each language fills in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from keras_offmask.cleaning.dictionaries import Dictionary


@dataclass(frozen=True, kw_only=True)
class Language:
    clean: Callable[[str, bool], str]  # Takes a text, and whether to undo disguises.
    encoder: str  # The experiments' default.
    presets: dict[str, dict[str, Any]]  # What each preset of `train` sets for this language.
    code: str | None = None  # As in ISO 639-1.
    script: str | None = None  # A pattern for one letter, to drop the tokens of other scripts.
    dictionary: Dictionary | None = None  # Without one, only starred words are respelled.
    stand_in: tuple[str, str] | None = None  # An encoder for when `encoder` is out of reach; why.
    head_encoders: dict[str, str] = field(default_factory=dict)  # Where a paper names another.
    vectors: str | None = None  # The name of fastText's file.
    corpus: str | None = None
    corpus_with_levels: str | None = None
    fine_tunes: bool = True  # Whether experiments train the encoder by default.
    folds: int = 0  # How many folds an experiment has on a corpus with no test set.
    has_swear_words: bool = False  # Whether the lexicon baseline has a list for it.
