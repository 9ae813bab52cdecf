"""The costly runs behind the papers' tables, each as the arguments of one command."""

from typing import NamedTuple

ENGLISH_HEADS = ["nuli", "kungfupanda", "kuisail"]
PERSIAN_HEADS = ["bilstm", "bigru", "cnn2d", "cnn_bilstm", "kuisail"]
SECOND_PAPER_HEADS = ["fasttext_bilstm", "cls_dense"]
# One quick head a language carries the comparisons that go beyond the tables.
ENGLISH_PROBE, PERSIAN_PROBE = "nuli", "bigru"

VARIANTS = {
    "words": "--score_unit=word",
    "leak": "--scores_from=all",
    "shuffled": "--shuffle_labels",
    "search": "--search_threshold --folds=0",
}
# The tables' runs are cut short, to take hours and not days. A `full` run trains as the paper does.
SHORT_ENGLISH, SHORT_PERSIAN = "--epochs=1", "--patience=3"
# The variants for each choice of what gets a score, and of the rows that scores are fitted on.
PROTOCOLS = {
    ("tokens", "training rows"): (),
    ("tokens", "all rows (leaks)"): ("leak",),
    ("whole words", "training rows"): ("words",),
    ("whole words", "all rows (leaks)"): ("words", "leak"),
}


class Recipe(NamedTuple):
    """Each names its corpus, so that the bundled sample can never stand in for it."""

    name: str
    arguments: str


def english(head: str, mask: str, *, full: bool = False) -> Recipe:
    flags = ["--corpus=olid", "--score_corpora=hateval,trac1", "--measure_only"]
    if full:
        return Recipe(f"olid-{head}-{mask}-full", " ".join(["english", head, mask, *flags]))
    return Recipe(f"olid-{head}-{mask}", " ".join(["english", head, mask, *flags, SHORT_ENGLISH]))


def persian(head: str, mask: str, *variants: str, full: bool = False) -> Recipe:
    flags = ["--corpus=parsoffensive", "--measure_only", *(VARIANTS[name] for name in variants)]
    name = "-".join(["parsoffensive", head, mask, *variants])
    if full:
        return Recipe(f"{name}-full", " ".join(["persian", head, mask, *flags]))
    return Recipe(name, " ".join(["persian", head, mask, *flags, SHORT_PERSIAN]))


def second_paper(head: str, level: str) -> Recipe:
    flags = [f"--subtask={level}", f"--validation_share={0.3 if level == 'b' else 0.2}"]
    # OLID's classes are not in SOLID's proportions, so their weights are set on validation rows.
    flags += ["--calibrate"] if level != "a" else []
    flags += ["--epochs=1", "--full_precision"] if head == "cls_dense" else []
    arguments = " ".join(["english", head, "plain", "--corpus=offenseval2020", *flags])
    return Recipe(f"offenseval2020-{head}-{level}", arguments)


def on_solid(head: str, level: str) -> Recipe:
    flags = f"--corpus=solid --subtask={level} --epochs=1 --measure_only"
    return Recipe(f"solid-{head}-{level}", f"english {head} plain {flags}")


TABLES = {
    "table4": [english(head, mask) for head in ENGLISH_HEADS for mask in ("plain", "eq5")],
    "table5": [persian(head, "plain") for head in PERSIAN_HEADS],
    "table6": [persian(head, "eq6") for head in PERSIAN_HEADS],
    "threshold": [persian(PERSIAN_PROBE, "eq6", "search")],
    "leak": [
        persian(PERSIAN_PROBE, "plain"),
        *(persian(PERSIAN_PROBE, "eq6", *flags) for flags in PROTOCOLS.values()),
        *(persian(PERSIAN_PROBE, "eq6", *flags, "shuffled") for flags in PROTOCOLS.values()),
    ],
    "masks": [
        *(english(ENGLISH_PROBE, mask) for mask in ("plain", "eq5", "soft", "eq6")),
        *(persian(PERSIAN_PROBE, mask) for mask in ("plain", "eq5")),
    ],
    "full": [
        *(english("kungfupanda", mask, full=True) for mask in ("plain", "eq5")),
        *(persian(PERSIAN_PROBE, mask, full=True) for mask in ("plain", "eq6")),
        persian(PERSIAN_PROBE, "eq6", "words", full=True),
    ],
    "second_paper": [second_paper(head, level) for head in SECOND_PAPER_HEADS for level in "abc"],
    "solid": [on_solid(head, level) for head in SECOND_PAPER_HEADS for level in "abc"],
}
# SOLID is for registered users, and BERT-large would take weeks over it on a CPU.
# The full runs take hours more, so they too must be asked for.
USUAL_TABLES = [name for name in TABLES if name not in ("solid", "full")]
RECIPES = {recipe.name: recipe for recipes in TABLES.values() for recipe in recipes}
