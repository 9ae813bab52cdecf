"""Makes the recorded runs again."""

from pathlib import Path

from keras_offmask.papers import reproduction
from keras_offmask.papers.records import recorded


def reproduce(*tables: str, out: str = "runs/reproduce", missing: bool = False) -> None:
    recipes = reproduction.recipes_for(tables)
    if missing:
        recipes = [recipe for recipe in recipes if not recorded(recipe)]
    reproduction.reproduce(recipes, Path(out).expanduser())
