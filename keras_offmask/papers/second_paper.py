"""Finds the rows that serve as the development sets of Baruah et al. 2020."""

from typing import Any, NamedTuple

from keras_offmask.papers.recipes import Recipe, on_solid, second_paper
from keras_offmask.papers.records import read_run, recorded


class Development(NamedTuple):
    """A model's development set: SOLID's if a run on it is recorded, or else part of OLID."""

    recipe: Recipe
    part: str
    name: str

    @classmethod
    def of(cls, head: str, level: str) -> Development:
        if recorded(recipe := on_solid(head, level)):
            return cls(recipe, "predictions", "SOLID's development set")
        name = "OLID's validation rows (in place of SOLID's development set)"
        return cls(second_paper(head, level), "validation", name)

    @property
    def figures(self) -> dict[str, Any]:
        metrics = read_run(self.recipe).metrics
        return metrics["validation"] if self.part == "validation" else metrics
