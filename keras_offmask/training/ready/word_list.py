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


def word_list(texts: Iterable[str], language: str = "persian") -> str:
    """Return the contents of `languages/<language>_words.txt`: a word a line, commonest first.

    The texts must be cleaned already. A word counts once for each distinct text that holds it.

    >>> word_list(["a cat", "a dog", "a cat too", "the cat", "a bird"], "english").split()
    ['a', 'cat']
    """
    counts: Counter[str] = Counter()
    for text in set(texts):
        counts.update(set(WORD[language].findall(text.lower())))
    lines, size = [], 0
    for word in sorted(counts, key=lambda word: (-counts[word], word)):
        size += len(word.encode()) + 1
        if counts[word] < FEWEST_TEXTS or size > MOST_BYTES[language]:
            break
        lines.append(word + "\n")
    return "".join(lines)
