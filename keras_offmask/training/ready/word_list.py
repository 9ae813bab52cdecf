"""Makes the word lists that are bundled in `languages/`."""

import re
from collections import Counter
from collections.abc import Iterable

from keras_offmask.languages.persian import ALPHABET

WORD = {
    "persian": re.compile(rf"\b[{ALPHABET}]{{1,15}}\b"),
    "english": re.compile(r"\b[a-z]{1,15}\b"),
}
FEWEST_TEXTS = 3  # A rarer word may be a slip, or may point to the one person who wrote it.
MOST_BYTES = {"persian": 290_000, "english": 150_000}


def word_list(texts: Iterable[str], language: str = "persian", written: Iterable[str] = ()) -> str:
    """Return the contents of `languages/<language>_words.txt`: a word a line, commonest first.

    All texts must be cleaned already, and a word counts once for each distinct text that holds it.
    `written` takes the lines of `corpora/written`, where one use is enough for a word to be listed.

    >>> word_list(["a cat", "a dog", "a cat too", "the cat", "a bird"], "english").split()
    ['a', 'cat']
    """
    in_written = _counts(written, language)
    counts = _counts(texts, language) + in_written
    for word in in_written:
        counts[word] = max(counts[word], FEWEST_TEXTS)
    lines, size = [], 0
    for word in sorted(counts, key=lambda word: (-counts[word], word)):
        size += len(word.encode()) + 1
        if counts[word] < FEWEST_TEXTS or size > MOST_BYTES[language]:
            break
        lines.append(word + "\n")
    return "".join(lines)


def _counts(texts: Iterable[str], language: str) -> Counter[str]:
    words = (set(WORD[language].findall(text.lower())) for text in set(texts))
    return Counter(word for distinct in words for word in distinct)
