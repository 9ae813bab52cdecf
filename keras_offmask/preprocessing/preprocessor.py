"""The one path from raw text to `input_ids` and `attention_mask`."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Set
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np

from keras_offmask.config import ModelSettings
from keras_offmask.errors import OffmaskError
from keras_offmask.languages import clean
from keras_offmask.preprocessing.batches import Row, as_inputs
from keras_offmask.preprocessing.masks import MASKS
from keras_offmask.preprocessing.ngram_scores import NgramScores
from keras_offmask.preprocessing.respelling import Respeller
from keras_offmask.preprocessing.spans import worst_spans
from keras_offmask.preprocessing.token_scores import TokenScores
from keras_offmask.preprocessing.tokenizer import Tokenizer, Tokens
from keras_offmask.tables.cells import as_text

LONGEST_TEXT = 5_000_000  # characters
PASSAGE_CONTEXT = 3  # tokens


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
    """Turns raw texts into a model's inputs. Get it from a `Classifier`, or from `load`."""

    config: ModelSettings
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
        return self.tokenize_cleaned(map(self.clean, as_texts(texts)))

    def clean(self, text: str) -> str:
        return clean(text, self.config.language, self.config.undisguise)

    def respelled(self, cleaned: str) -> str:
        return self._respeller(cleaned) if self.config.undisguise else cleaned

    def tokenize_cleaned(self, cleaned: Iterable[str]) -> list[Tokens]:
        return self.tokenizer(list(map(self.respelled, cleaned)), self.config.score_unit)

    def windows(self, tokens: Tokens) -> list[Row]:
        """Return the rows that the encoder reads of a text. The most offensive one decides."""
        spans = self._spans(tokens)
        if not self.config.windows:
            spans = spans[:1]
        if len(spans) > 1 and self.config.passages:
            return self.worst_passages(tokens)
        scores = self.scores.of_pieces(tokens)
        return [self._row(tokens.ids[span], scores[span]) for span in spans]

    def worst_passages(self, tokens: Tokens, context: int = PASSAGE_CONTEXT) -> list[Row]:
        """Return the spans that the token scores find most offensive, each with its `context`."""
        scores, rows = self.scores.of_pieces(tokens), []
        edges = [0, *accumulate(tokens.widths)]
        for start, end in worst_spans(np.nan_to_num(np.log(scores / (1 - scores)))):
            # Whole words, as half of one may be another word.
            start = edges[bisect_right(edges, max(start - context, 0)) - 1]
            end = edges[bisect_left(edges, min(end + context, edges[-1]))]
            for first in range(start, end, width := self.config.max_tokens - 2):
                passage = slice(first, min(first + width, end))
                rows.append(self._row(tokens.ids[passage], scores[passage]))
        return rows

    def training_row(self, tokens: Tokens, window: str) -> Row:
        """Return a text's "first" or "top" scoring window. The choice never looks at its label."""
        scores = self.scores.of_pieces(tokens)
        span, *later = self._spans(tokens)
        if later and window == "top":
            span = max(span, *later, key=lambda part: np.nan_to_num(scores[part]).max())
        return self._row(tokens.ids[span], scores[span])

    def save(self, folder: Path) -> None:
        ModelSettings.of(asdict(self.config)).save(folder / "config.json")
        self.tokenizer.save(folder)
        self.scores.save(folder / "scores.sqlite")

    @classmethod
    def load(cls, folder: str | Path) -> "Preprocessor":
        """Read the preprocessor of a saved or an exported model."""
        folder = Path(folder).expanduser()
        if not (folder / "scores.sqlite").exists():
            raise OffmaskError(f"{folder} is not the folder of a saved or an exported model.")
        config = ModelSettings.load(folder / "config.json")
        kind = NgramScores if config.score_unit == "ngram" else TokenScores
        return cls(config, Tokenizer(folder), kind.load(folder / "scores.sqlite"))

    @cached_property
    def _respeller(self) -> Respeller:
        return Respeller(self.scores, self.config.language)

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
