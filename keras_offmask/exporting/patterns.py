"""Runs the cleaners' own regular expressions in a graph, where only RE2 is at hand.

RE2's classes know less of Unicode, so each is spelled out by asking Python what it matches. RE2
has no lookarounds, so a marker is first put into the text wherever one holds, and RE2 looks for
the marker. Possessive repeats become greedy ones.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

import regex

from keras_offmask.exporting import flat
from keras_offmask.exporting.lookup import every_character
from keras_offmask.models.backend import tf

Pattern = Any  # Compiled by `re` or by `regex`.

# The last private-use characters are ours: `reserve` takes them out of a text.
FIRST_RESERVED = 0x10FFC0
END, CUT, FIRST_MARKER = chr(FIRST_RESERVED), chr(FIRST_RESERVED + 1), FIRST_RESERVED + 2
MARKER = rf"[\x{{{FIRST_MARKER:x}}}-\x{{10ffff}}]"
# Several lookarounds may need the same spot, in any order.
MARKER_COPIES = 3
LONGEST_LOOK = 12  # characters
WORD_BOUNDARY = r"(?:(?<=\w)(?!\w)|(?<!\w)(?=\w))"

TOKEN = regex.compile(
    r"""
      (?(DEFINE) (?<set> \[ (?: \\. | (?&set) | [^\]] )+ \] )
                 (?<nested> (?: \\. | (?&set) | \( (?&nested) \) | [^()] )* ) )
      \( \? (?<look> <?[=!] ) (?<inside> (?&nested) ) \)
    | (?<named> \( \? P? < \w+ > )
    | (?<syntax> \( \?i [:)] | \( (?: \?: )? (?![?*]) | [)|] )
    | (?<repeat> (?: [*+?] | \{ \d+ (?: ,\d* )? \} ) \?? ) \+?
    | (?<class> (?&set) | \\p\{ [^}]+ \} | \\u\w{4} | \\U\w{8} | \\[dswDSWn] | \\P\{ [^}]+ \} | \. )
    | (?<boundary> \\b )
    | \\ (?<literal> \W ) | (?<literal> [^\\(^$] )
    """,
    regex.VERBOSE | regex.DOTALL,
)
IGNORED_IF_VERBOSE = regex.compile(r"(?:\s|#.*)*")


class Look(NamedTuple):
    kind: str  # =, !, <= or <!
    inside: Translated
    reach: int


class Translated(NamedTuple):
    source: str
    looks: tuple[Look, ...]  # In the order of their markers.


class Matches:
    """A pattern's matches in some texts: what was `found`, and the text that owns each."""

    def __init__(self, pattern: Pattern, texts: tf.Tensor) -> None:
        self._texts = tf.size(texts)
        self._parts, self._owners = flat.split(sub(pattern, rf"{CUT}\0{CUT}", texts), CUT)
        self._at = flat.places(tf.equal(flat.ranks(self._owners) % 2, 1))
        self.found = tf.gather(self._parts, self._at)
        self.owners = tf.gather(self._owners, self._at)

    def gaps(self) -> tf.Tensor:
        """Return what stands between each match and the one before it."""
        return tf.gather(self._parts, self._at - 1)

    def replaced(self, new: tf.Tensor, gaps: tf.Tensor | None = None) -> tf.Tensor:
        parts = flat.updated(self._parts, self._at, new)
        if gaps is not None:
            parts = flat.updated(parts, self._at - 1, gaps)
        return flat.joined(parts, self._owners, self._texts)


def reserve(texts: tf.Tensor) -> tf.Tensor:
    """Mend invalid UTF-8, and write one private-use character for those of the last two planes."""
    valid = tf.strings.unicode_transcode(texts, "UTF-8", "UTF-8")
    return tf.strings.regex_replace(valid, r"[\x{f0000}-\x{10ffff}]", "\ue000")


def sub(
    pattern: Pattern, new: str | Callable[[tf.Tensor], tf.Tensor], texts: tf.Tensor
) -> tf.Tensor:
    """As `pattern.sub`. A function gets all the matches at once."""
    if callable(new):
        matches = Matches(pattern, texts)
        return matches.replaced(new(matches.found))
    source, looks = _translated(pattern)
    if not looks:
        return tf.strings.regex_replace(texts, source, new)
    replaced = tf.strings.regex_replace(_marked(texts, looks), source, new)
    return tf.strings.regex_replace(replaced, f"{MARKER}+|{END}", "")


def fullmatch(pattern: Pattern, texts: tf.Tensor) -> tf.Tensor:
    return _is_match("(?:{})", pattern, texts)


def search(pattern: Pattern, texts: tf.Tensor) -> tf.Tensor:
    return _is_match("(?s:.*)(?:{})(?s:.*)", pattern, texts)


def spelled_out(pattern: Pattern, choices: Iterable[str]) -> Pattern:
    """RE2 has no backreferences, so write a branch for each choice that the first group matches."""
    group = regex.search(r"\((?!\?)[^()]*\)", pattern.pattern)[0]
    branches = [
        pattern.pattern.replace(group, literal).replace(r"\1", literal)
        for literal in (regex.escape(x) for x in choices if regex.fullmatch(group, x))
    ]
    # So many copies of a large class would be too much for RE2, while a marker is small.
    return regex.compile("|".join(branches).replace(r"\p{L}", r"(?:(?=\p{L}).)"), pattern.flags)


def _is_match(frame: str, pattern: Pattern, texts: tf.Tensor) -> tf.Tensor:
    source, looks = _translated(pattern)
    if looks:
        texts, frame = _marked(texts, looks), f"{frame}(?:{MARKER}*{END})?"
    return tf.strings.regex_full_match(texts, frame.replace("(?:{})", f"(?:{source})"))


def _marked(texts: tf.Tensor, looks: tuple[Look, ...]) -> tf.Tensor:
    codes, owners = flat.decoded(texts + END)
    return flat.joined(_with_markers(flat.characters(codes), looks), owners, tf.size(texts))


def _with_markers(characters: tf.Tensor, looks: tuple[Look, ...]) -> tf.Tensor:
    """Put before each character the markers of the lookarounds that hold there."""
    if not looks:
        return characters
    markers = tf.strings.join(
        [
            tf.where(_holds(look, characters), chr(FIRST_MARKER + number), "")
            for number, look in enumerate(looks)
        ]
    )
    return tf.strings.join([markers] * MARKER_COPIES + [characters])


def _holds(look: Look, characters: tf.Tensor) -> tf.Tensor:
    """No class matches `END`, so a look never reaches into another text."""
    cells, is_behind = _with_markers(characters, look.inside.looks), look.kind.startswith("<")
    if look.reach > 1:
        edge, steps = [END] * look.reach, tf.range(look.reach) + (0 if is_behind else look.reach)
        at = tf.expand_dims(flat.indices(cells), 1) + steps
        cells = tf.strings.reduce_join(tf.gather(tf.concat([edge, cells, edge], 0), at), 1)
    elif is_behind:
        cells = flat.previous(cells, END)
    source = f"(?:{look.inside.source})"
    found = tf.strings.regex_full_match(
        cells, f"(?s:.*){source}" if is_behind else f"{source}(?s:.*)"
    )
    return found if look.kind.endswith("=") else ~found


@cache
def _translated(pattern: Pattern) -> Translated:
    engine = re if isinstance(pattern, re.Pattern) else regex
    return _translate(pattern.pattern, engine, pattern.flags)


def _translate(source: str, engine: Any, flags: int) -> Translated:
    looks: list[Look] = []
    parts, atoms = ["(?i)"] if flags & re.IGNORECASE else [], []
    for token in _tokens(source, flags):
        if token["look"]:
            is_one_character = len(list(_tokens(token["inside"], flags))) == 1
            inside = _translate(token["inside"], engine, flags)
            look = Look(token["look"], inside, 1 if is_one_character else LONGEST_LOOK)
            if look not in looks:
                looks.append(look)
            parts.append(f"(?:{MARKER}*?{chr(FIRST_MARKER + looks.index(look))})")
        elif token["class"] or token["literal"]:
            atoms.append(len(parts))
            parts.append(
                _class(token["class"], engine, flags & regex.VERSION1 if engine is regex else 0)
                if token["class"]
                else rf"\x{{{ord(token['literal']):x}}}"
            )
        else:
            parts.append(token["repeat"] or token["syntax"] or "(?:")
    if looks:
        for place in atoms:
            parts[place] = f"(?:{MARKER}*{parts[place]})"
    return Translated("".join(parts), tuple(looks))


def _tokens(source: str, flags: int) -> Iterable[regex.Match]:
    place = 0
    while True:
        if flags & re.VERBOSE:
            place = IGNORED_IF_VERBOSE.match(source, place).end()
        if place == len(source):
            return
        if not (token := TOKEN.match(source, place)):
            raise ValueError(f"RE2 has nothing like the start of {source[place:]!r}.")
        yield from _tokens(WORD_BOUNDARY, 0) if token["boundary"] else [token]
        place = token.end()


@cache
def _class(source: str, engine: Any, flags: int) -> str:
    runs = engine.compile(f"{source}+", flags).finditer(every_character(), 0, FIRST_RESERVED)
    return "[" + "".join(rf"\x{{{run.start():x}}}-\x{{{run.end() - 1:x}}}" for run in runs) + "]"
