"""What users' labels mean: which spellings are one label, and which labels are offensive."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal

from keras_offmask.errors import OffmaskError
from keras_offmask.tables.cells import as_text
from keras_offmask.tables.columns import PERSIAN_LETTERS, folded, listed, vocabulary

# A trained model's labels, and the offensive ones among them.
ModelLabels = tuple[Sequence[str], Sequence[str]]

OFFENSIVE = vocabulary("""
    off offensive offense offence toxic abusive abuse hate hateful hate_speech insult insulting
    profane profanity obscene aggressive harassment harmful inappropriate unsafe rude
    offensive_language توهین توهین_آمیز توهینآمیز فحش ناسزا رکیک سمی نامناسب
""")
HARMLESS = vocabulary("""
    not neutral clean normal none neither ok okay safe harmless benign inoffensive acceptable
    appropriate polite civil عادی معمولی خنثی سالم پاک مناسب مودبانه
""")
NEGATION = re.compile("(not|non|no|غیر|بدون) ?")
ANSWERS = dict.fromkeys(["1", "yes", "y", "true", "بله", "آری"], True)
ANSWERS |= dict.fromkeys(["0", "no", "n", "false", "خیر", "نه"], False)
# In a column with one of these words in its name, "yes" may well mean harmless.
REVERSING = HARMLESS | vocabulary("""
    approve approved approval accept accepted allow allowed keep kept pass passed publish published
    visible valid good positive sentiment non nontoxic nonoffensive تایید تأیید مجاز انتشار غیر
""")
DIRECTION_MARKS = "\u200e\u200f\u202a\u202b\u202c"
NUMBER_SIGNS = str.maketrans(",٫−", "..-")
NO_LABEL = {"null", "nan", "n/a", "#n/a"}
ASK = "Name the offensive ones with --offensive_labels=X[,Y]."


def spelling(value: object) -> str:
    """Return a label as trimmed text, in which 1 and 1.0 are alike, or "" if there is none."""
    text = as_text(value).strip().strip(DIRECTION_MARKS)
    if re.fullmatch(r"[+-]?\d+(\.\d*)?", text):
        return f"{Decimal(text).normalize():f}"
    return "" if text.casefold() in NO_LABEL else text


def identity(label: object) -> str:
    """Return what all the spellings of one label share."""
    text = unicodedata.normalize("NFKC", spelling(label)).casefold().translate(PERSIAN_LETTERS)
    return text.replace("\N{ZERO WIDTH NON-JOINER}", " ").rstrip(".")


def commonest_spellings(spellings: Iterable[str]) -> dict[str, str]:
    """Map each spelling to the commonest one of the same label."""
    commonest: dict[str, str] = {}
    counts = Counter(spellings).most_common()
    return {text: commonest.setdefault(identity(text), text) for text, _ in counts}


def numbers_as_classes(spellings: Iterable[str], named: Sequence[str]) -> dict[str, str]:
    """Map shares of raters to 0 and 1, and a -1 beside them to no label. Others map to themselves.

    A number that is `named` is a class of its own, and then so are all the others.
    """
    same = {text: text for text in set(spellings)}
    try:
        numbers = {text: float(text.translate(NUMBER_SIGNS)) for text in same if text}
    except ValueError:
        return same
    shares = set(numbers.values()) - {-1}
    is_named = any(identity(name) in numbers and identity(name) not in ANSWERS for name in named)
    if is_named or len(shares) < 2 or not all(0 <= share <= 1 for share in shares):
        return same
    return same | {text: "" if x == -1 else str(int(x >= 0.5)) for text, x in numbers.items()}


def offensive_among(labels: Sequence[str], named: Sequence[str], column: str) -> list[str]:
    """Return the offensive labels: those that the user named, or else the obvious ones."""
    if named:
        _check_named(named, labels)
        offensive = [label for label in labels if identity(label) in map(identity, named)]
        if len(offensive) == len(labels):
            raise OffmaskError(
                "--offensive_labels names every label. At least one must be harmless."
            )
        return offensive
    meanings = {label: _is_offensive(label, column) for label in labels}
    if set(meanings.values()) != {True, False}:
        raise OffmaskError(f"It is unclear which labels mean offensive: {listed(labels)}. {ASK}")
    return [label for label in labels if meanings[label]]


def match_to_model(
    labels: Sequence[str], named: Sequence[str], column: str, known: ModelLabels
) -> dict[str, str]:
    """Map each label to one of a trained model's."""
    model_labels, model_offensive = known
    by_name = {identity(label): label for label in model_labels}
    by_meaning: dict[bool | None, str] = {}
    if len(model_labels) == 2:
        by_meaning = {label in model_offensive: label for label in model_labels}
        if named:
            if len(labels) > 1:  # A file of one class may well lack the label that is named.
                _check_named(named, labels)
            return {label: by_meaning[identity(label) in map(identity, named)] for label in labels}
        if _reverses(column) and ANSWERS.get(identity(by_meaning[True])):
            by_name = {}  # The model's 1 means offensive, and this column's may not.
    mapping = {
        label: by_name.get(identity(label)) or by_meaning.get(_is_offensive(label, column), "")
        for label in labels
    }
    if unknown := [label for label in labels if not mapping[label]]:
        raise OffmaskError(
            f"Cannot match the labels {listed(unknown)} with the model's: {listed(model_labels)}. "
            + (ASK if by_meaning else "Use the model's names in the file.")
        )
    return mapping


def _is_offensive(label: str, column: str) -> bool | None:
    """Return what a label plainly means, or None."""
    if identity(label) in ANSWERS:
        return None if _reverses(column) else ANSWERS[identity(label)]
    name = folded(label)
    negation = NEGATION.match(name)
    if name in HARMLESS or (negation and name[negation.end() :] in OFFENSIVE):
        return False
    return True if name in OFFENSIVE else None


def _reverses(column: str) -> bool:
    return not REVERSING.isdisjoint(folded(column).split())


def _check_named(named: Sequence[str], labels: Collection[str]) -> None:
    if absent := [str(name) for name in named if identity(name) not in map(identity, labels)]:
        raise OffmaskError(
            f"--offensive_labels names {listed(absent)}, but the labels are: {listed(labels)}."
        )
