"""Removes HTML, Markdown and BBCode, so that a model reads the words that a person would see.

A parser would take `a<b and b>c` for a tag and pair the stars of `f**k you, f**k`. Comments are
mostly plain text, so these patterns match only what can be nothing but markup.
"""

from collections.abc import Callable

import regex

INLINE_ELEMENTS = (
    "a|abbr|b|bdi|bdo|big|cite|code|del|dfn|em|font|i|ins|kbd|mark|q|s|samp|small|span|spoiler"
    "|strike|strong|sub|sup|time|tt|u|var|wbr"
)
BLOCK_ELEMENTS = (
    "article|aside|blockquote|body|br|center|dd|details|div|dl|dt|figcaption|figure|footer|h[1-6]"
    "|header|hr|html|img|li|ol|p|pre|section|summary|table|tbody|td|th|thead|tr|ul"
)
HTML_TAG = regex.compile(
    rf"""
      </? (?: {INLINE_ELEMENTS} | (?<block>{BLOCK_ELEMENTS}) )
      (?: \s++ (?: (?<name>[\w:-]++) \s*+=\s*+
                   (?: "(?<value>[^"<>]*+)" | '(?<value>[^'<>]*+)' | (?<value>[^\s"'<>]++) )
                 | hidden | open | nowrap ) )*+
      \s*+ /? >
    | <!-- [ ]? | [ ]? -->
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
SHOWN_ATTRIBUTES = {"alt", "title"}
BBCODE_TAG = regex.compile(r"(?i)\[/?(?:[bisu]|color|size|spoiler|url)(?:=[^\s\[\]]*+)?\]")
MARKDOWN_LINK = regex.compile(r"\[([^\[\]]*+)\]\((?:https?:|[/#])[^\s()\[\]]*+\)")
EMPHASIS = regex.compile(
    r"""
      (?: https?://\S++ | (?<!\w) [@\#] \w++ ) (*SKIP)(*FAIL)  # Their underscores are their own.
    | (?=(?<sign>[*_~|`])) (?<!(?P=sign)) (?<mark> \*{1,3}+ | _{1,3}+ | ~~ | \|\| | `{1,3}+ )
      (?<inside> (?!\s) (?: (?!(?P=sign)) . ){1,500}+ (?<!\s) ) (?P=mark) (?!(?P=sign))
    """,
    regex.VERBOSE,
)
MAY_HOLD_EMPHASIS = regex.compile(r"[*_~|`]")
WORD_START, WORD_END = regex.compile(r"(?r)\w{0,30}"), regex.compile(r"\w{0,30}")


def strip_markup(text: str, is_word: Callable[[str], bool]) -> str:
    """Remove tags and emphasis. `is_word` settles the marks that could also be part of a word.

    >>> strip_markup("<p>an id<i>i</i>ot, a **big** fo*o*l, 2*3*4", {"fool"}.__contains__)
    ' an idiot, a big fool, 2*3*4'
    """
    if ">" in text:
        text = _without_html(text)
    if "]" in text:
        text = MARKDOWN_LINK.sub(r"\1", BBCODE_TAG.sub("", text))
    if MAY_HOLD_EMPHASIS.search(text):
        for _ in range(2):  # One kind of emphasis may lie inside another.
            text = EMPHASIS.sub(lambda found: _without_emphasis(found, is_word), text)
    return text


def _without_html(text: str) -> str:
    shown: list[str] = []

    def replacement(tag: regex.Match) -> str:
        attributes = zip(tag.captures("name"), tag.captures("value"), strict=True)
        shown.extend(value for name, value in attributes if name.lower() in SHOWN_ATTRIBUTES)
        is_arrow = tag[0].endswith("-->") and not has_comments
        return tag[0] if is_arrow else " " if tag["block"] else ""

    has_comments = "<!--" in text
    # A tooltip goes last, where it cannot split a word.
    return " ".join([HTML_TAG.sub(replacement, text), *shown])


def _without_emphasis(found: regex.Match, is_word: Callable[[str], bool]) -> str:
    text, mark, inside = found.string, found["mark"], found["inside"]
    before = WORD_START.match(text, 0, found.start())[0]
    after = WORD_END.match(text, found.end())[0]
    if not before and not after:
        return inside
    word = before + inside + after
    # Inside a word the marks may be arithmetic, a snake_case name or stars that hide letters.
    is_emphasis = word.isalpha() and (len(mark) > 1 or mark == "`" or is_word(word))
    return inside if is_emphasis else found[0]
