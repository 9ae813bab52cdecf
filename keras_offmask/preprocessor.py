"""The one path from raw text to `input_ids` and `attention_mask`."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from keras_offmask.batching import Row, as_inputs
from keras_offmask.cleaning import clean
from keras_offmask.config import Config
from keras_offmask.errors import OffmaskError
from keras_offmask.masks import MASKS
from keras_offmask.ngram_scores import NgramScores
from keras_offmask.respelling import Respeller
from keras_offmask.scores import TokenScores
from keras_offmask.tables.cells import as_text
from keras_offmask.tokenizer import Tokenizer, Tokens

LONGEST_TEXT = 5_000_000  # characters


def as_texts(texts: Iterable[Any]) -> list[str]:
    """Accept a list or a pandas column. A missing value is an empty text."""
    is_flat = isinstance(texts, Iterable) and getattr(texts, "ndim", 1) == 1
    if not is_flat or isinstance(texts, str | bytes | Mapping | Set):
        raise OffmaskError(
            f"Expected a list of texts or one pandas column, not a {type(texts).__name__}. "
            "For one text, pass [text]."
        )
    strings = list(map(as_text, texts))
    if (longest := max(map(len, strings), default=0)) > LONGEST_TEXT:
        raise OffmaskError(
            f"A text has {longest:,} characters, and the limit is {LONGEST_TEXT:,}. Split it up."
        )
    return strings


@dataclass(frozen=True)
class Preprocessor:
    config: Config
    tokenizer: Tokenizer
    scores: TokenScores

    def __call__(self, texts: Iterable[str]) -> dict[str, np.ndarray]:
        """Return a model's two inputs, [texts, tokens] each. A long text is cut to one window."""
        rows = [self.windows(tokens)[0] for tokens in self.tokenize(texts)]
        return as_inputs(rows, self.tokenizer.pad_id)

    def all_windows(self, text: str) -> dict[str, np.ndarray]:
        """Return a model's two inputs for one text of any length, [windows, tokens] each."""
        return as_inputs(self.windows(self.tokenize([text])[0]), self.tokenizer.pad_id)

    def tokenize(self, texts: Iterable[str]) -> list[Tokens]:
        language, undisguise = self.config.language, self.config.undisguise
        return self.tokenize_cleaned(clean(text, language, undisguise) for text in as_texts(texts))

    def tokenize_cleaned(self, cleaned: Iterable[str]) -> list[Tokens]:
        respelled = map(self._respeller, cleaned) if self.config.undisguise else cleaned
        return self.tokenizer(list(respelled), self.config.score_unit)

    def windows(self, tokens: Tokens) -> list[Row]:
        scores = self._token_scores(tokens)
        spans = self._spans(tokens)
        if not self.config.windows:
            spans = spans[:1]
        return [self._row(tokens.ids[span], scores[span]) for span in spans]

    def training_row(self, tokens: Tokens) -> Row:
        """The window that stands for a text in training. The choice never looks at its label."""
        scores = self._token_scores(tokens)
        span, *later = self._spans(tokens)
        if later and self.config.training_window == "top":
            span = max(span, *later, key=lambda window: np.nan_to_num(scores[window]).max())
        return self._row(tokens.ids[span], scores[span])

    def save(self, folder: Path) -> None:
        self.config.save(folder / "config.json")
        self.tokenizer.save(folder)
        self.scores.save(folder / "scores.sqlite")

    @classmethod
    def load(cls, folder: str | Path) -> "Preprocessor":
        """Read the preprocessor of a saved or an exported model."""
        folder = Path(folder).expanduser()
        if not (folder / "scores.sqlite").exists():
            raise OffmaskError(f"{folder} is not the folder of a saved or an exported model.")
        config = Config.load(folder / "config.json")
        kind = NgramScores if config.score_unit == "ngram" else TokenScores
        return cls(config, Tokenizer(folder), kind.load(folder / "scores.sqlite"))

    @cached_property
    def _respeller(self) -> Respeller:
        return Respeller(self.scores, self.tokenizer.has_word, self.config.language)

    def _token_scores(self, tokens: Tokens) -> np.ndarray:
        return self.scores.of_pieces(tokens.terms, tokens.widths)

    def _spans(self, tokens: Tokens) -> list[slice]:
        """Evenly spaced windows, of which neighbours share at least a quarter."""
        width = self.config.max_tokens - 2
        last = max(0, len(tokens.ids) - width)
        steps = -(-last // (width - width // 4))
        starts = [last * step // max(steps, 1) for step in range(steps + 1)]
        return [slice(start, start + width) for start in starts]

    def _row(self, ids: list[int], scores: np.ndarray) -> Row:
        mask = MASKS[self.config.mask](np.concatenate([[np.nan], scores, [np.nan]]), self.config)
        framed = [self.tokenizer.cls_id, *ids, self.tokenizer.sep_id]
        return Row(np.array(framed, np.int32), mask.astype(np.float32))
