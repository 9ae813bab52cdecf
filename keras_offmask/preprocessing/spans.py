"""Finds the most offensive span of a text from its tokens' log odds.

Harmless words around that span get no vote. `xp` is NumPy or TensorFlow's copy of its interface,
so that the Keras model and the code outside it share this arithmetic.
"""

from typing import Any

import numpy as np

USUAL_TOKENS = 25
# Weighs a span as if it were this much longer, so that one word alone cannot count for too much.
EXTRA_TOKENS = 10
SHORTEST_SPAN = 4
NO_SPAN = -1e4
# In a long text only these lengths are tried, and one span is taken for so many tokens.
SPAN_LENGTHS = np.array([SHORTEST_SPAN, 6, 8, 11, 15, 20, 27, 36, 48, 64])
TOKENS_A_PASSAGE = 64
BLOCK_TOKENS = 1024
EXACT_STEP = 2.0**-24
SHORTEST_HIDING_TEXT = 8  # tokens
# A passage is picked for looking bad and has lost its context, so its odds must be this many times
# the cut-off's.
CLEAR_ODDS = 2.0


def clear_cutoff(cutoff: float) -> float:
    """Return the probability from which a bare passage overturns its text's verdict."""
    odds = CLEAR_ODDS * cutoff / (1 - cutoff)
    return odds / (1 + odds)


def span_weight(tokens: Any) -> Any:
    """The factor on a span's summed log odds. Evidence grows as the square root of the length."""
    return (USUAL_TOKENS / (tokens + EXTRA_TOKENS)) ** 0.5


def summable(log_odds: Any, xp: Any = np) -> Any:
    """Round so that sums are exact. Equal spans then tie, and the first wins on every processor."""
    return xp.round(log_odds / EXACT_STEP) * EXACT_STEP


def worst_spans(log_odds: np.ndarray) -> list[tuple[int, int]]:
    """Return the start and end of one text's most offensive spans, which barely overlap."""
    spans, log_odds = [], summable(log_odds)
    # A block at a time, so that the time grows only as the text does.
    for first in range(0, max(len(log_odds) - SPAN_LENGTHS[-1], 1), BLOCK_TOKENS):
        sums = np.append(0, log_odds[first : first + BLOCK_TOKENS + SPAN_LENGTHS[-1]]).cumsum()
        tokens = len(sums) - 1
        starts = np.arange(max(tokens - SHORTEST_SPAN, 0) + 1)
        ends = np.minimum(starts + SPAN_LENGTHS[:, None], tokens)
        odds = (sums[ends] - sums[starts]) * span_weight(ends - starts)
        for _ in range(-(-tokens // TOKENS_A_PASSAGE)):
            place = divmod(int(odds.argmax()), len(starts))
            start, end = place[1], int(ends[place])
            if odds[place] > NO_SPAN:
                spans.append((first + start, first + end))
                odds[:, :end][ends[:, :end] > start] = NO_SPAN
    return spans


def carried_odds(mask: Any, is_present: Any, strength: float, xp: Any = np) -> tuple[Any, Any]:
    """Read the log odds back out of the soft mask. Also return 1 for each of the text's tokens."""
    # [CLS] has no score, so the mask there is the level that the log odds were added to.
    log_odds = (mask - mask[:, :1]) * (10000 / strength)
    edge = xp.zeros_like(is_present[:, :1])
    return log_odds, xp.concatenate([edge, is_present[:, 2:], edge], axis=1)


def worst_span_odds(mask: Any, is_present: Any, strength: float, xp: Any = np) -> Any:
    """Return [texts, 1], the log odds of each row's most offensive span."""
    log_odds, is_token = carried_odds(mask, is_present, strength, xp)
    sums, counts = xp.cumsum(log_odds * is_token, axis=1), xp.cumsum(is_token, axis=1)
    lengths = counts[:, None, :] - counts[:, :, None]  # [texts, start, end]
    odds = (sums[:, None, :] - sums[:, :, None]) * span_weight(xp.maximum(lengths, 0.0))
    is_long_enough = lengths >= xp.minimum(counts[:, -1:, None], float(SHORTEST_SPAN))
    odds = xp.where(is_long_enough, odds, xp.zeros_like(odds) + NO_SPAN)
    return xp.max(xp.max(odds, axis=2), axis=1, keepdims=True)
