"""The results of Baruah et al. 2020 beside those of our recorded runs."""

from typing import Any, NamedTuple

from matplotlib.figure import Figure

from keras_offmask.corpora.levels import CLASSES
from keras_offmask.evaluation.plots import confusion_grid
from keras_offmask.evaluation.summary import with_interval
from keras_offmask.papers.display import OURS, PUBLISHED, Table
from keras_offmask.papers.recipes import SECOND_PAPER_HEADS, TABLES, Recipe, on_solid, second_paper
from keras_offmask.papers.records import macro_f1_of, published, recorded, sources

FIGURES = {
    "macro_precision": "Macro precision",
    "macro_recall": "Macro recall",
    "macro_f1": "Macro-F1 [95% interval]",
    "weighted_f1": "Weighted F1",
    "accuracy": "Accuracy",
}
OLID_STANDS_IN = (
    "OLID's validation rows stand in for SOLID's development set. They also chose the BiLSTM's "
    "epoch and the class weights at levels B and C, so they flatter a little."
)


class Development(NamedTuple):
    """Where a model's development set is: in a run on SOLID, or else in one on OLID."""

    recipe: Recipe
    part: str
    notes: list[str]

    @classmethod
    def of(cls, head: str, level: str) -> "Development":
        if recorded(recipe := on_solid(head, level)):
            return cls(recipe, "predictions", sources([recipe]))
        recipe = second_paper(head, level)
        return cls(recipe, "validation", [OLID_STANDS_IN, *sources([recipe])])

    @property
    def figures(self) -> dict[str, Any]:
        metrics = record.metrics if (record := recorded(self.recipe)) else {}
        return metrics.get(self.part, metrics)


def table4() -> Table:
    rows = []
    notes: list[str] = []
    for theirs in published("baruah-development").to_dict("records"):
        development = Development.of(theirs["head"], theirs["level"])
        ours, notes = development.figures, notes + development.notes
        ours = ours and ours | {"macro_f1": with_interval(ours, "macro_f1")}
        names = {"Level": theirs["level"].upper(), "Head": theirs["head"]}
        for source, figures in (OURS, ours), (PUBLISHED, theirs):
            rows.append(names | {"": source} | {FIGURES[k]: figures.get(k) for k in FIGURES})
    return Table.of(rows, ["Level", "Head", ""], list(dict.fromkeys(notes)))


def confusion_matrices(level: str) -> Figure:
    """Table 5, 6 or 7."""
    labels, matrices, notes = list(CLASSES[level]), {}, []
    for head in SECOND_PAPER_HEADS:
        development = Development.of(head, level)
        notes += development.notes
        matrices[f"{OURS}: {head}"] = development.figures.get("confusion_matrix")
        cells = published("baruah-confusion").query("level == @level and head == @head")
        theirs = cells.pivot(index="label", columns="prediction", values="rows")
        matrices[f"{PUBLISHED}: {head}"] = theirs.loc[labels, labels].to_numpy()
    return confusion_grid(f"Level {level.upper()}", matrices, labels, dict.fromkeys(notes))


def table8() -> Table:
    rows = []
    for theirs in published("baruah-test").to_dict("records"):
        row = {"Level": theirs["level"].upper()}
        for head in SECOND_PAPER_HEADS:
            record = recorded(second_paper(head, theirs["level"]))
            row[f"{OURS}: {head}"] = macro_f1_of(record)
        row[PUBLISHED] = f"{theirs['macro_f1']:.3f} ({theirs['head']})"
        row["Its rank"] = f"{theirs['rank']} of {theirs['teams']}"
        rows.append(row | {"The task's best": theirs["best_macro_f1"]})
    title = "Macro-F1 on OffensEval 2020's test sets. The paper's models were trained on SOLID."
    return Table.of(rows, ["Level"], [title, *sources(TABLES["second_paper"])])
