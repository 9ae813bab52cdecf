"""Which words drove a prediction, found by scoring the text again without each of them."""

import html
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import regex

from keras_offmask.cleaning.disguises import SPACED_LETTERS
from keras_offmask.cleaning.markup import INLINE_ELEMENTS
from keras_offmask.errors import OffmaskError
from keras_offmask.languages import clean
from keras_offmask.languages.direction import direction_of
from keras_offmask.outputs.outputs import Outputs
from keras_offmask.outputs.rules import NEVER, log_odds
from keras_offmask.preprocessing.preprocessor import Preprocessor

HTML_TAG = rf"</?(?:{INLINE_ELEMENTS})>"
# "s p a c e d" letters, a link, a word with its signs and marks ("#tag", "f*ck"), or an emoji.
WORD = regex.compile(
    SPACED_LETTERS.pattern
    + rf"|https?://\S+|{HTML_TAG}(*SKIP)(*FAIL)"
    + rf"|[#@$]?\w[\w\p{{Format}}]*+(?:(?:['’*@$&#!~|-]|{HTML_TAG})++\w[\w\p{{Format}}]*+)*+"
    r"(?:(?<!\*\w*)\*{2,}+)?"
    r"|(?=\p{Extended_Pictographic})\X"
)
# Each word costs a pass over the text, so a longer one is explained by its worst passage.
MOST_WORDS = 120
PASSAGE_WORDS = 40
# Lower log odds are those of an empty text, however they were calibrated.
EMPTY_BELOW = NEVER / 100


@dataclass(frozen=True)
class Word:
    """`effect` is how far the log odds fall without the word at `text[start:end]`.

    They are the odds of offence or, at levels B and C, of the predicted class. `read_as` is what
    the model took the word for, if that is another word.
    """

    word: str
    start: int
    end: int
    effect: float
    token_score: float | None
    read_as: str | None = None

    def __str__(self) -> str:
        printable = regex.sub(r"\p{Control}", "", self.word)
        return f"{printable} (read as {self.read_as})" if self.read_as else printable


@dataclass(frozen=True)
class Explanation:
    text: str
    prediction: str | None  # None for a text in an unknown language, unless it is flagged.
    p_offensive: float | None  # None at levels B and C, which take offence as given.
    words: list[Word]
    # A joint model's, as far down as they apply.
    finer_predictions: list[str] = field(default_factory=list)
    attributes: dict[str, float] = field(default_factory=dict)  # Each one's probability.
    language: str | None = None  # Given by a group of models, such as `ready`.

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def strongest(self, count: int = 15) -> list[Word]:
        return sorted(self.words, key=lambda word: -abs(word.effect))[:count]

    def _listed(self, count: int) -> list[Word]:
        """The strongest words, and any others that were read as another word."""
        ranked = self.strongest(len(self.words))
        return [word for rank, word in enumerate(ranked) if rank < count or word.read_as]

    def __str__(self) -> str:
        lines = [
            self._verdict(),
            *filter(None, [self._attributes()]),
            "",
            " effect  token score  word",
        ]
        for word in self._listed(15):
            lines.append(f"{word.effect:+7.2f}  {_spelled(word.token_score):>11}  {word}")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        scale = max([1.0, *(abs(word.effect) for word in self.words)])
        aim = html.escape(self._verdict()) if self.p_offensive is None else "offensive"
        direction = direction_of(word.word for word in self.words)
        marked, position = [], 0
        for word in self.words:
            marked += [html.escape(self.text[position : word.start]), _marked(word, scale)]
            position = word.end
        marked.append(html.escape(self.text[position:]))
        rows = "".join(
            f"<tr><td><bdi>{html.escape(str(word))}</bdi><td>{word.effect:+.2f}"
            f"<td>{_spelled(word.token_score)}"
            for word in self._listed(8)
        )
        return (
            # The classes stop notebooks from reading a pair of dollar signs as mathematics.
            '<div class="tex2jax_ignore mathjax_ignore" style="font-family:sans-serif">'
            f"<p><b>{html.escape(self._verdict())}</b><br>{html.escape(self._attributes())}</p>"
            f'<p dir="{direction}" style="font-size:1.2em;line-height:2;'
            f'white-space:pre-wrap;text-align:start">{"".join(marked)}</p>'
            '<table cellpadding="4" style="text-align:right">'
            f"<tr><th>Word<th>Effect<th>Token score{rows}</table>"
            f"<p><small>Red words push towards {aim}, blue ones away.</small></p></div>"
        )

    def _attributes(self) -> str:
        ranked = sorted(self.attributes.items(), key=lambda item: -item[1])
        return ", ".join(f"{name} {probability:.2f}" for name, probability in ranked)

    def _verdict(self) -> str:
        if self.prediction is None:
            return "No verdict: the model does not know this text's language"
        labels = ", ".join([self.prediction, *self.finer_predictions])
        if self.p_offensive is None:
            return labels
        return f"{labels} (probability of offence {self.p_offensive:.2f})"


def check_one_text(text: Any) -> str:
    if not isinstance(text, str):
        raise OffmaskError(f"explain takes one text, not a {type(text).__name__}.")
    return text


def explain(
    text: str, preprocessor: Preprocessor, outputs: Outputs, logits_of: Callable[..., np.ndarray]
) -> Explanation:
    """`logits_of` scores a list of texts."""
    verdict, predicted = (
        outputs[0],
        {x: column[0] for x, column in outputs.answers(logits_of([text])).items()},
    )
    explained = verdict.offensive_labels if verdict.judges_offence else [predicted["prediction"]]

    def odds_of(texts: list[str]) -> np.ndarray:
        logits = verdict.rule.scaled(outputs.split(logits_of(texts))[0])
        return log_odds(logits, [verdict.labels.index(label) for label in explained])

    spans = [match.span() for match in WORD.finditer(text)]
    first, last = 0, len(text)
    if len(spans) > MOST_WORDS:
        starts = range(0, len(spans) - PASSAGE_WORDS // 2, PASSAGE_WORDS // 2)
        passages = [spans[start : start + PASSAGE_WORDS] for start in starts]
        spans = passages[odds_of([text[p[0][0] : p[-1][1]] for p in passages]).argmax()]
        first, last = spans[0][0], spans[-1][1]

    shortened = [f"{text[first:start]} {text[end:last]}" for start, end in spans]
    whole, *without = odds_of([text[first:last], *shortened])
    # Without its only word a text is empty, and so certain to be harmless: compare with even odds.
    effects = [whole - (0 if rest < EMPTY_BELOW else rest) for rest in without]
    tokens = preprocessor.tokenize([text[start:end] for start, end in spans])
    words = [
        Word(
            text[start:end],
            start,
            end,
            float(effect) if word.ids else 0.0,
            _highest(preprocessor.scores.of(word.terms)),
            _other_reading(text[start:end], preprocessor),
        )
        for (start, end), effect, word in zip(spans, effects, tokens, strict=True)
    ]
    finer = [*filter(None, (predicted[output.column("prediction")] for output in outputs[1:]))]
    attributes = {name: float(predicted[f"p_{name}"]) for name in outputs.attributes.names}
    offence = float(verdict.offence(predicted)) if verdict.judges_offence else None
    return Explanation(text, predicted["prediction"], offence, words, finer, attributes)


def explaining_work(text: str) -> int:
    """About how many characters `explain` scores."""
    words = len(WORD.findall(text))
    if words <= MOST_WORDS:
        return len(text) * (words + 2)
    return len(text) * 3 + len(text) * PASSAGE_WORDS**2 // words


def _other_reading(word: str, preprocessor: Preprocessor) -> str | None:
    read = preprocessor.respelled(preprocessor.clean(word))
    return read if read.lower() != clean(word, preprocessor.config.language).lower() else None


def _highest(scores: np.ndarray) -> float | None:
    return max(scores[~np.isnan(scores)].tolist(), default=None)


def _marked(word: Word, scale: float) -> str:
    colour = "214,39,40" if word.effect > 0 else "31,119,180"
    # A direction keeps a sign on its word. On every word, it would reverse a foreign phrase.
    direction = ' dir="auto"' if word.word.startswith(("@", "#")) else ""
    return (
        f'<span title="effect {word.effect:+.2f}, token score {_spelled(word.token_score)}" '
        f'style="background:rgba({colour},{0.6 * abs(word.effect) / scale:.2f});'
        f'border-radius:3px"{direction}>{html.escape(word.word)}</span>'
    )


def _spelled(score: float | None) -> str:
    return "-" if score is None else f"{score:.2f}"
