"""Carries out recipes, and records their results without any corpus text."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from keras_offmask.errors import OffmaskError, check_choice
from keras_offmask.papers.recipes import RECIPES, TABLES, USUAL_TABLES, Recipe
from keras_offmask.papers.records import COMMAND, results_folder
from keras_offmask.support.files import staged
from keras_offmask.support.progress import log

# Not errors.csv or the report, which quote the corpus.
RECORDED_FILES = [
    COMMAND,
    "config.json",
    "predictions.csv",
    "validation_predictions.csv",
    "metrics.json",
]


def recipes_for(names: Sequence[str]) -> list[Recipe]:
    """Those of the named tables and runs, or of the usual tables."""
    found = []
    for name in names or USUAL_TABLES:
        if name in RECIPES:
            found.append(RECIPES[name])
        else:
            check_choice("table", name, TABLES)
            found += TABLES[name]
    return list(dict.fromkeys(found))


def reproduce(recipes: Sequence[Recipe], work: Path) -> None:
    """A run that is finished in `work` is not repeated, and an interrupted one resumes."""
    results = results_folder()
    for number, recipe in enumerate(recipes, 1):
        log.info(f"Run {number} of {len(recipes)}: {recipe.name}")
        folder = work / recipe.name
        if not (folder / "metrics.json").exists():
            _carry_out(recipe, folder)
        _record(folder, results / recipe.name)


def _carry_out(recipe: Recipe, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / COMMAND).write_text(f"./run.sh {recipe.arguments}\n")
    # A process each, as TensorFlow never gives a finished model's memory back.
    command = [sys.executable, "-P", "-m", "keras_offmask", *recipe.arguments.split()]
    if subprocess.run([*command, f"--out={folder}"], check=False).returncode:
        raise OffmaskError(f"The run {recipe.name} failed. The same command resumes it.")


def _record(folder: Path, destination: Path) -> None:
    destination.mkdir(exist_ok=True)
    for name in RECORDED_FILES:
        if (folder / name).exists():
            with staged(destination / name) as draft:
                shutil.copyfile(folder / name, draft)
