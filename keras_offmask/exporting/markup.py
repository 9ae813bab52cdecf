"""`cleaning/markup.py` as a graph."""

import regex

from keras_offmask.cleaning import markup
from keras_offmask.exporting import flat
from keras_offmask.exporting.patterns import Matches, fullmatch, search, sub
from keras_offmask.models.backend import tf

BLOCK_TAG = regex.compile(rf"(?i)</?(?:{markup.BLOCK_ELEMENTS})[\s/>](?:.|\n)*")
COMMENT_START, ARROW = regex.compile("<!--"), regex.compile(" ?-->")
_SHOWN = "|".join(sorted(markup.SHOWN_ATTRIBUTES))
TOOLTIP = regex.compile(rf"""(?i)\s(?:{_SHOWN})\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")

# The cleaner's own pattern needs backtracking. This one finds the marks that need no dictionary.
_MARKS = [sign * count for sign in "*_`" for count in (3, 2, 1)] + ["~~", "||"]
_ANY_MARK = "|".join(map(regex.escape, _MARKS))
_EMPHASISED = "|".join(
    rf"{regex.escape(x)}[^\s{x[0]}](?:[^\n{x[0]}]*[^\s{x[0]}])?{regex.escape(x)}" for x in _MARKS
)
_IN_A_WORD = "|".join(
    rf"{regex.escape(x)}\p{{L}}+{regex.escape(x)}" for x in _MARKS if x not in ("*", "_")
)
EMPHASIS = regex.compile(
    r"https?://\S+|(?<!\w)[@#]\w+"  # These have no marks, and so stay as they are.
    rf"|(?<![\w*~|`])(?:{_EMPHASISED})(?![\w*~|`])|(?<![*_~|`])(?:{_IN_A_WORD})(?![*_~|`])"
)


def strip_markup(texts: tf.Tensor) -> tf.Tensor:
    texts = sub(markup.BBCODE_TAG, "", _without_html(texts))
    texts = sub(markup.MARKDOWN_LINK, r"\1", texts)
    for _ in range(2):  # One kind of emphasis may lie inside another.
        texts = sub(EMPHASIS, _without_marks, texts)
    return texts


def _without_html(texts: tf.Tensor) -> tf.Tensor:
    tags = Matches(markup.HTML_TAG, texts)
    is_arrow = fullmatch(ARROW, tags.found) & ~tf.gather(search(COMMENT_START, texts), tags.owners)
    gaps = tf.where(fullmatch(BLOCK_TAG, tags.found), " ", "")
    tooltips = Matches(TOOLTIP, tags.found)
    shown = sub(TOOLTIP, r" \1\2\3", tooltips.found)
    last = flat.joined(shown, tf.gather(tags.owners, tooltips.owners), tf.size(texts))
    return tags.replaced(tf.where(is_arrow, tags.found, gaps)) + last


def _without_marks(found: tf.Tensor) -> tf.Tensor:
    marks = tf.strings.regex_replace(found, rf"(?s)^({_ANY_MARK})?.*", r"\1")
    width = tf.strings.length(marks)
    return tf.strings.substr(found, width, tf.strings.length(found) - 2 * width)
