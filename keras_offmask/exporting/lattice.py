"""Cuts words into pieces: the search behind both tokenizers, and behind hashtags.

It works on all words at once, so the number of its steps does not grow with the text.
"""

from collections.abc import Callable
from typing import Any

from keras_offmask.exporting import flat
from keras_offmask.models.backend import tf

IMPOSSIBLE = -1e30
# The search takes a step for each character, so a longer word is read in parts.
LONGEST_WORD = 250

# Takes the numbers of pieces and of those that follow them, and gives what each pair adds.
PairScores = Callable[[tf.Tensor, tf.Tensor], tf.Tensor]


class Lattice:
    """Every piece that the words could be cut into. The words are spans of `codes`."""

    def __init__(self, codes: tf.Tensor, starts: tf.Tensor, ends: tf.Tensor, longest: int) -> None:
        starts, ends, owners = flat.cut(starts, ends, LONGEST_WORD)
        at, parts = flat.ranges(starts, ends)
        self._left = tf.gather(ends, parts) - at  # How many characters are left to the word's end.
        self._firsts = flat.places(tf.equal(flat.ranks(parts), 0))
        reach = tf.minimum(self._left, longest)
        # Each of these has one entry a piece, in the order of start and then of length.
        self.lengths, self._rows = flat.ranges(1, reach + 1)
        self.starts = tf.gather(at, self._rows)
        self.words = tf.gather(owners, tf.gather(parts, self._rows))
        tails = tf.gather(flat.substrings(codes, at, at + reach), self._rows)
        self.pieces = tf.strings.substr(
            tails, tf.zeros_like(self.lengths), self.lengths, "UTF8_CHAR"
        )
        self._is_last = tf.equal(self.lengths, tf.gather(self._left, self._rows))

    def longest_first(self, is_allowed: tf.Tensor) -> tf.Tensor:
        """Return the numbers of the chosen pieces. Where none is allowed, one character is."""
        merit = tf.where(is_allowed, self.lengths, 0)
        best = flat.best_of_each(merit, self._rows, tf.size(self._left))
        after = tf.gather(best, tf.where(self._is_last, 0, self._rows + self.lengths))
        return _path(tf.gather(best, self._firsts), tf.where(self._is_last, -1, after))

    def likeliest(self, scores: tf.Tensor, pair_scores: PairScores | None = None) -> tf.Tensor:
        """Return the numbers of the pieces whose scores add up highest, by Viterbi's search."""
        # The pieces that start at a character have the numbers from its edge to the next one's.
        edges = flat.count_up_to(self._rows, tf.range(-1, tf.size(self._left)))
        is_open = (scores > IMPOSSIBLE) & ~self._is_last
        open_pieces, left = flat.kept(
            is_open, flat.indices(scores), tf.gather(self._left, self._rows)
        )

        def step(distance: tf.Tensor, totals: tf.Tensor, after: tf.Tensor) -> tuple[Any, ...]:
            (pieces,) = flat.kept(tf.equal(left, distance), open_pieces)
            rows = tf.gather(self._rows, pieces) + tf.gather(self.lengths, pieces)
            seconds, firsts = flat.ranges(tf.gather(edges, rows), tf.gather(edges, rows + 1))
            rests = tf.gather(totals, seconds)
            if pair_scores:
                rests += pair_scores(tf.gather(pieces, firsts), seconds)
            best = flat.best_of_each(rests, firsts, tf.size(pieces))
            totals = flat.updated(
                totals, pieces, tf.gather(scores, pieces) + tf.gather(rests, best)
            )
            return distance + 1, totals, flat.updated(after, pieces, tf.gather(seconds, best))

        furthest = tf.reduce_max(left)
        start = tf.constant(2), scores, tf.fill(tf.shape(scores), -1)
        _, totals, after = tf.while_loop(lambda distance, *_: distance <= furthest, step, start)
        best = flat.best_of_each(totals, self._rows, tf.size(self._left))
        return _path(tf.gather(best, self._firsts), after)


def _path(firsts: tf.Tensor, after: tf.Tensor) -> tf.Tensor:
    """Return, in order, the pieces that `after` leads to from each word's first. -1 ends a word."""

    def step(pieces: tf.Tensor, is_chosen: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        is_chosen = flat.updated(is_chosen, pieces, tf.ones_like(pieces))
        pieces = tf.gather(after, pieces)
        return flat.kept(pieces >= 0, pieces)[0], is_chosen

    _, is_chosen = tf.while_loop(
        lambda pieces, _: tf.size(pieces) > 0,
        step,
        (firsts, tf.zeros_like(after)),
        shape_invariants=(tf.TensorShape([None]),) * 2,
    )
    return flat.places(is_chosen > 0)
