"""Whether the masks help: each recorded run against its `plain` twin, on the same rows."""

from collections.abc import Mapping
from typing import Any

from keras_offmask.evaluation.intervals import paired_difference
from keras_offmask.papers import recipes
from keras_offmask.papers.display import Table
from keras_offmask.papers.recipes import ENGLISH_PROBE, PERSIAN_PROBE, Recipe, english, persian
from keras_offmask.papers.records import Record, macro_f1_of, published, recorded, sources

COMPARISON = ["Change", "p", "Finding"]
SIGNIFICANCE = 0.05
READING = (
    "Brackets hold 95% bootstrap intervals over rows, and p is from a paired permutation test. "
    "Neither covers the variation between seeds."
)


def in_english() -> Table:
    """Table 4's pairs, and the other masks on one head."""
    names = [(head, "eq5") for head in recipes.ENGLISH_HEADS]
    names += [(ENGLISH_PROBE, "soft"), (ENGLISH_PROBE, "eq6")]
    pairs = {(head, mask): (english(head, "plain"), english(head, mask)) for head, mask in names}
    return _compared(pairs, ["Head", "Mask"], _published_changes("alavi-english"))


def in_persian() -> Table:
    """Table 6 against Table 5, and `eq5` on one head. No score has seen a test label."""
    names = [*((head, "eq6") for head in recipes.PERSIAN_HEADS), (PERSIAN_PROBE, "eq5")]
    pairs = {(head, mask): (persian(head, "plain"), persian(head, mask)) for head, mask in names}
    return _compared(pairs, ["Head", "Mask"], _published_changes("alavi-persian"))


def with_and_without_the_leak() -> Table:
    plain = persian(PERSIAN_PROBE, "plain")
    pairs = {
        names: (plain, persian(PERSIAN_PROBE, "eq6", *variants))
        for names, variants in recipes.PROTOCOLS.items()
    }
    return _compared(pairs, ["Scores of", "Fitted on"], {})


def with_shuffled_labels() -> Table:
    controls = {
        names: persian(PERSIAN_PROBE, "eq6", *variants, "shuffled")
        for names, variants in recipes.PROTOCOLS.items()
    }
    rows = (
        {"Scores of": unit, "Fitted on": fitted_on, "Macro-F1": macro_f1_of(recorded(recipe))}
        for (unit, fitted_on), recipe in controls.items()
    )
    notes = ["Guessing scores 0.5 at best, on average.", *sources(controls.values())]
    return Table.of(rows, ["Scores of", "Fitted on"], notes)


def _compared(
    pairs: Mapping[tuple[str, str], tuple[Recipe, Recipe]],
    index: list[str],
    theirs: Mapping[tuple[str, str], float],
) -> Table:
    rows = []
    for names, pair in pairs.items():
        plain, masked = map(recorded, pair)
        row = dict(zip(index, names, strict=True)) | {
            "plain": macro_f1_of(plain),
            "Masked": macro_f1_of(masked),
        }
        row |= _difference(plain, masked) if plain and masked else dict.fromkeys(COMPARISON)
        if names in theirs:
            row["Published change"] = f"{theirs[names]:+.3f}"
        rows.append(row)
    return Table.of(rows, index, [READING, *sources(run for two in pairs.values() for run in two)])


def _difference(plain: Record, masked: Record) -> dict[str, Any]:
    before = plain.predictions()
    columns = (
        before["label"],
        before["prediction"],
        masked.predictions()["prediction"][before.index],
    )
    found = paired_difference(*((column == "OFF").to_numpy(int) for column in columns))
    finding = "helps" if found.change > 0 else "hurts"
    return {
        "Change": "{:+.3f} [{:+.3f}, {:+.3f}]".format(found.change, *found.interval),
        "p": "< 0.001" if found.p_value < 0.001 else found.p_value,
        "Finding": finding if found.p_value < SIGNIFICANCE else "no clear change",
    }


def _published_changes(name: str) -> dict[tuple[str, str], float]:
    means = published(name).groupby(["head", "mask"])["macro_f1"].mean()
    return {(head, mask): f1 - means[head, "plain"] for (head, mask), f1 in means.items()}
