"""Column names: which one holds the text, and which the label."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from keras_offmask.errors import OffmaskError

# Arabic keyboards give other code points for the same Persian letters.
PERSIAN_LETTERS = str.maketrans("يىك", "ییک")


def folded(name: str) -> str:
    """Reduce a name to lower-case words, so that `CommentText` matches `comment_text`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced.casefold().translate(PERSIAN_LETTERS)))


def vocabulary(names: str) -> frozenset[str]:
    return frozenset(folded(name) for name in names.split())


USUAL_NAMES = {
    "text": vocabulary("""
        text texts comment comments tweet tweets message messages post content body sentence review
        comment_text comment_body tweet_text message_text post_text full_text
        contents text_original
        متن نظر نظرات کامنت توییت توئیت پیام دیدگاه جمله محتوا متن_نظر متن_پیام متن_کامنت متن_توییت
    """),
    "label": vocabulary("""
        label labels class category target gold subtask_a offensive is_offensive toxic is_toxic
        abusive is_abusive برچسب لیبل کلاس دسته دسته_بندی توهین_آمیز
    """),
}


def matches(names: Sequence[str], role: str, wanted: str | None) -> list[int]:
    """Return the positions of the names that best fit the role, "text" or "label"."""
    if wanted in names:
        return [names.index(wanted)]
    for accepted in [{role}, USUAL_NAMES[role]] if wanted is None else [{folded(wanted)} - {""}]:
        if found := [place for place, name in enumerate(names) if folded(name) in accepted]:
            return found
    return []


def choose_column(names: Sequence[str], role: str, wanted: str | None, source: str) -> str:
    """Return the distinct name of the column for the role, or ask the user for it."""
    columns = distinct(names)
    found = matches(names if wanted is None else columns, role, wanted)
    if len(found) == 1:
        return columns[found[0]]
    if found:
        problem = f"has more than one column that could be the {role}"
    else:
        problem = f"has no obvious {role} column" if wanted is None else f"has no column {wanted!r}"
    raise OffmaskError(
        f"{source} {problem}. Its columns are: {listed(columns, most_words=2)}. Name one "
        f"with --{role}_column=NAME, or add a row of column names if the file has none."
    )


def distinct(names: Sequence[str]) -> list[str]:
    """Name the unnamed columns by position, and number the repeats: text, text_2, column_3."""
    given, columns, copies = set(names), dict[str, int](), Counter[str]()
    for position, name in enumerate(names, start=1):
        column = stem = name or f"column_{position}"
        while column in columns or (column != name and column in given):
            copies[stem] += 1
            column = f"{stem}_{copies[stem] + 1}"
        columns[column] = position
    return list(columns)


def rename_clashing_columns(
    names: Sequence[str], added: Iterable[str], fold: Callable[[str], str] = str
) -> list[str]:
    """Rename to `input_<name>` each column whose name one of the `added` ones needs."""
    renamed, uses = [], Counter(map(fold, [*names, *added]))
    for name in names:
        while uses[fold(name)] > 1:
            uses[fold(name)] -= 1
            name = f"input_{name}"
            uses[fold(name)] += 1
        renamed.append(name)
    return renamed


def listed(names: Iterable[str], most_words: int = 3) -> str:
    """Join names for a message, hiding any that is long enough to be somebody's comment."""
    return ", ".join(
        name if len(name) <= 40 and len(name.split()) <= most_words else "(a long text)"
        for name in names
    )
