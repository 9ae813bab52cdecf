"""The one path from raw text to `input_ids` and `attention_mask`."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from keras_offmask.config import ModelSettings
from keras_offmask.errors import OffmaskError
from keras_offmask.preprocessing.batches import Row, as_inputs
from keras_offmask.preprocessing.cleaner import Cleaner
from keras_offmask.preprocessing.masks import MASKS, log_odds_of
from keras_offmask.preprocessing.ngram_scores import NgramScores
from keras_offmask.preprocessing.respelling import Respeller
from keras_offmask.preprocessing.spans import worst_spans
from keras_offmask.preprocessing.token_scores import TokenScores
from keras_offmask.preprocessing.tokenizer import Tokenizer, Tokens
from keras_offmask.preprocessing.word_cache import TOKEN, WordCache
from keras_offmask.support.own_functions import OwnFunction
from keras_offmask.tables.cells import text_of

LONGEST_TEXT = 5_000_000  # characters
PASSAGE_CONTEXT = 3  # tokens
NO_SCORE = np.array([np.nan])


def as_texts(texts: Iterable[Any]) -> list[str]:
    """Accept a list or a pandas column. A missing value is an empty text."""
    is_flat = isinstance(texts, Iterable) and getattr(texts, "ndim", 1) == 1
    if not is_flat or isinstance(texts, str | bytes | Mapping | Set):
        raise OffmaskError(
            f"Expected a list of texts or one pandas column, not a {type(texts).__name__}. "
            "For one text, pass [text]."
        )
    strings = list(map(text_of, texts))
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
        """Return a model's two inputs, [texts, tokens] each. A long text gives its first row."""
        rows = [self.windows(tokens)[0] for tokens in self.read(texts)]
        return as_inputs(rows, self.tokenizer.pad_id)

    def all_windows(self, text: str) -> dict[str, np.ndarray]:
        """Return a model's two inputs for one text of any length, [rows, tokens] each."""
        return as_inputs(self.windows(self.read([text])[0]), self.tokenizer.pad_id)

    @cached_property
    def clean(self) -> Cleaner:
        return Cleaner(self.config)

    def respelled(self, cleaned: str) -> str:
        return self._respeller(cleaned) if self.config.undisguise else cleaned

    def tokenize(self, texts: Iterable[str]) -> list[Tokens]:
        return self.tokenize_cleaned(map(self.clean, as_texts(texts)))

    def tokenize_cleaned(self, cleaned: Iterable[str]) -> list[Tokens]:
        return self.tokenizer(list(map(self.respelled, cleaned)), self.config.score_unit)

    def read(self, texts: Iterable[str]) -> list[np.ndarray]:
        """Return each raw text as an array of `TOKEN`s: its ids, with their scores."""
        return self.read_cleaned(list(map(self.clean, as_texts(texts))))

    def read_cleaned(self, cleaned: Sequence[str]) -> list[np.ndarray]:
        split = [text.split(" ") if self.tokenizer.splits_at_spaces else [text] for text in cleaned]
        found = self._words.joined(split, self._scored)
        # Cleaning alone says which texts are empty, whatever a tokenizer drops.
        return [
            x if len(x) or not text else self._unknown
            for x, text in zip(found, cleaned, strict=True)
        ]

    def windows(self, tokens: np.ndarray) -> list[Row]:
        """Return the rows that the encoder reads of a text. The most offensive one decides."""
        if len(tokens) <= self.config.max_tokens - 2:
            return [self._row(tokens)]
        if self.config.windows and self.config.passages:
            return self.worst_passages(tokens)
        spans = self._spans(tokens)
        return [self._row(tokens[span]) for span in (spans if self.config.windows else spans[:1])]

    def worst_passages(self, tokens: np.ndarray, context: int = PASSAGE_CONTEXT) -> list[Row]:
        """Return the spans that the token scores find most offensive, each with its `context`."""
        edges, rows = [*np.flatnonzero(tokens["starts_word"]).tolist(), len(tokens)], []
        for start, end in worst_spans(log_odds_of(tokens["score"])):
            # Whole words, as half of one may be another word.
            start = edges[bisect_right(edges, max(start - context, 0)) - 1]
            end = edges[bisect_left(edges, min(end + context, len(tokens)))]
            for first in range(start, end, width := self.config.max_tokens - 2):
                rows.append(self._row(tokens[first : min(first + width, end)]))
        return rows

    def training_row(self, tokens: np.ndarray, window: str) -> Row:
        """Return a text's "first" or "top" scoring window. The choice never looks at its label."""
        span, *later = self._spans(tokens)
        if later and window == "top":
            span = max(span, *later, key=lambda part: np.nan_to_num(tokens["score"][part]).max())
        return self._row(tokens[span])

    def save(self, folder: Path) -> None:
        ModelSettings.of(asdict(self.config)).save(folder / "config.json")
        self.tokenizer.save(folder)
        self.scores.save(folder / "scores.sqlite")

    @classmethod
    def load(cls, folder: str | Path, **own: Any) -> Preprocessor:
        """Read the preprocessor of a saved or an exported model.

        If that was made with a `mask` or a `head` of your own, pass the same function.
        """
        folder = Path(folder).expanduser()
        if not (folder / "scores.sqlite").exists():
            raise OffmaskError(f"{folder} is not the folder of a saved or an exported model.")
        config = ModelSettings.load(folder / "config.json")
        given = {kind: OwnFunction.of(function) for kind, function in own.items() if function}
        for kind, name in given.items():
            if name != getattr(config, kind):
                raise OffmaskError(f"This model's {kind} is {getattr(config, kind)}, not {name}.")
        config = replace(config, **given)  # type: ignore[arg-type]
        MASKS[config.mask]  # Asks for the user's own mask now, and not at the first text.
        scores = NgramScores if config.score_unit == "ngram" else TokenScores
        return cls(config, Tokenizer(folder), scores.load(folder / "scores.sqlite"))

    @cached_property
    def _words(self) -> WordCache:
        return WordCache()

    @cached_property
    def _respeller(self) -> Respeller:
        return Respeller(self.scores, self.config.language)

    @cached_property
    def _unknown(self) -> np.ndarray:
        return self._as_array([Tokens([self.tokenizer.unknown_id], [""], [1])])

    def _scored(self, words: list[str]) -> list[bytes]:
        tokens = self.tokenize_cleaned(words)
        joined = self._as_array(tokens).tobytes()
        edges = accumulate((len(word.ids) * TOKEN.itemsize for word in tokens), initial=0)
        return [joined[start:end] for start, end in pairwise(edges)]

    def _as_array(self, texts: Sequence[Tokens]) -> np.ndarray:
        ids = [piece for text in texts for piece in text.ids]
        array = np.zeros(len(ids), TOKEN)
        array["id"], array["score"] = ids, self.scores.of_pieces(texts)
        starts = [*accumulate((width for text in texts for width in text.widths), initial=0)]
        array["starts_word"][starts[:-1]] = True
        return array

    def _spans(self, tokens: np.ndarray) -> list[slice]:
        """Return evenly spaced windows, of which neighbours share at least a quarter."""
        width = self.config.max_tokens - 2
        last = max(0, len(tokens) - width)
        steps = -(-last // (width - width // 4))
        starts = [last * step // max(steps, 1) for step in range(steps + 1)]
        return [slice(start, start + width) for start in starts]

    def _row(self, tokens: np.ndarray) -> Row:
        scores = np.concatenate((NO_SCORE, tokens["score"], NO_SCORE))
        ids = np.empty(len(scores), np.int32)
        ids[0], ids[1:-1], ids[-1] = self.tokenizer.cls_id, tokens["id"], self.tokenizer.sep_id
        return Row(ids, MASKS[self.config.mask](scores, self.config).astype(np.float32))
