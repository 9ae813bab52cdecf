"""Emoji as their English names, which an encoder can read."""

from functools import lru_cache

import regex

# Finds what may be one emoji, since the library is slow at looking through a whole text.
EMOJI = regex.compile(
    r"""
      \p{Regional_Indicator}{2}
    | [#*0-9] \uFE0F? \u20E3
    | [\p{Extended_Pictographic}\p{Emoji_Modifier}]
      (?: [\p{Emoji_Modifier}\uFE0F\U000E0020-\U000E007F] | \u200D\p{Extended_Pictographic} ){0,9}
    """,
    regex.VERBOSE,
)
ONE_EMOJI = r"\p{Extended_Pictographic}[\p{Emoji_Modifier}\uFE0F]?"
REPEATED = regex.compile(rf"({ONE_EMOJI})(?: ?\1)+")


def name_emoji(text: str) -> str:
    return text if text.isascii() else EMOJI.sub(lambda found: _emoji_name(found[0]), text)


@lru_cache(maxsize=4096)
def _emoji_name(sequence: str) -> str:
    import emoji

    return emoji.demojize(sequence, delimiters=(" ", " ")).replace("_", " ")


def name_each_emoji_once(text: str) -> str:
    """A run of one emoji says no more than its first, and each name takes several tokens."""
    return name_emoji(REPEATED.sub(r"\1", text))
