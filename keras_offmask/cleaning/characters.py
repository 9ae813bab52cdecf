"""What every language needs: one spelling for characters that a reader sees as the same."""

import html
import unicodedata
from string import ascii_lowercase, ascii_uppercase

import regex

# The semicolon is required, because `html.unescape` alone reads "this&nothing" as "this¬hing".
ENTITY = regex.compile(r"&(?:amp;|#38;)*(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z0-9]{2,31});")

# Only these go through NFKC. On a whole text it would also rewrite Thai vowels and Korean letters.
STYLED = regex.compile(
    r"[[\p{dt=Font}\p{dt=Circle}\p{dt=Square}\p{dt=Wide}\p{dt=Narrow}\p{dt=Small}"
    r"\p{dt=Initial}\p{dt=Medial}\p{dt=Final}\p{dt=Isolated}"
    r"[[\p{dt=Super}\p{dt=Sub}]&&\p{Letter}--[ªº]]ﬀ-ﬆ]--[\p{Emoji}--Ⓜ]]",
    regex.VERSION1,
)
STYLES_BEYOND_NFKC = str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ", ascii_lowercase) | {
    ord(styled_a) + offset: ord(letter)
    for styled_a in "⒜🄐🅐🅰"
    for offset, letter in enumerate(ascii_uppercase)
}

# Zero-width and control characters, lone surrogates, and marks that underline or strike a letter.
INVISIBLE = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}[\p{Cc}--\s]\u0332-\u0337]+", regex.VERSION1
)
# No language stacks so many, and sorting them for NFC takes quadratic time.
PILE_OF_MARKS = regex.compile(r"(\p{Mark}{30})\p{Mark}+")
# UTF-8 that was read one byte at a time shows one of these, and then a sign or a control character.
MAY_BE_MISDECODED = regex.compile(r"[Â-ô][^\x00-\x1f!-\x7f]")


def mend_encoding(text: str) -> str:
    """Decode again the UTF-8 that was read as Latin-1 or Windows-1252."""
    if text.isascii() or not MAY_BE_MISDECODED.search(text):
        return text
    import ftfy

    return ftfy.fix_encoding(text)


def unescape(text: str) -> str:
    """Decode HTML entities, however many times they were escaped."""
    return ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};"), text)


def unstyle(text: str) -> str:
    """Turn 𝐛𝐨𝐥𝐝, ⓒⓘⓡⓒⓛⓔⓓ and ｗｉｄｅ letters, and Arabic presentation forms, into plain ones."""
    if text.isascii():
        return text
    text = STYLED.sub(lambda styled: unicodedata.normalize("NFKC", styled[0]), text)
    return text.translate(STYLES_BEYOND_NFKC)


def drop_invisible(text: str) -> str:
    """Remove what could hide inside a word, and join each accent to its letter."""
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", PILE_OF_MARKS.sub(r"\1", INVISIBLE.sub("", text)))


def collapse_whitespace(text: str) -> str:
    return " ".join(text.split())
