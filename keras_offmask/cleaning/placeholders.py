"""Handles and links: the real ones that users have, and the placeholders that corpora have."""

import regex

LINK = regex.compile(
    r"""
    (?: [Hh][Tt][Tt][Pp][Ss]?://
      | (?<![a-zA-Z0-9@]) [Ww]{3}\.(?=\w)
      # A bare domain needs a path, or "so.me" and "idiot.com" would lose their words.
      | (?<![a-zA-Z0-9@-]) (?:[a-zA-Z0-9-]{1,63}+\.){1,4} (?:com|org|net|co|me|ly|be|gl|io|ir) (?=/)
    ) [^\s<>"]* [\w/=]  # Punctuation at the end belongs to the sentence.
    | (?<![a-zA-Z0-9]) @?URL (?![a-zA-Z0-9])
    """,
    regex.VERBOSE,
)

HANDLE = regex.compile(
    r"""
      @USERS? (?![\p{Latin}0-9])
    | (?<![\p{Latin}0-9]) @  # Not an e-mail address, nor a disguised "a" as in "cr@p"...
      (?!(?i:ss(?:es|holes?)?)\b)  # ...nor one at the start of a word.
      (?: user\b | [\p{Latin}0-9_]+ (?:\.[a-z0-9_]+)* )
    """,
    regex.VERBOSE,
)


def replace_links(text: str, replacement: str) -> str:
    may_hold_link = "/" in text or "URL" in text or "www." in text.lower()
    return LINK.sub(replacement, text) if may_hold_link else text


def merge_handles(text: str) -> str:
    """One handle becomes `@USER` where it stands. Several become one `@USERS` at the front."""
    if "@" not in text:
        return text
    handles = HANDLE.findall(text)
    if len(handles) > 1 or handles == ["@USERS"]:
        return "@USERS " + HANDLE.sub(" ", text)
    return HANDLE.sub("@USER", text)
