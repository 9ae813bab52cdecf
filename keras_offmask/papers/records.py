"""The checkout's `data/`: our recorded runs, and the figures that the papers published."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.config import Config
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation.summary import with_interval
from keras_offmask.papers.recipes import Recipe

DATA = Path(__file__).parents[2] / "data"
COMMAND = "command.txt"
POLID = "ParsOffensive stands in for the paper's POLID, which was never published."


@dataclass(frozen=True)
class Record:
    folder: Path

    @cached_property
    def metrics(self) -> dict[str, Any]:
        return json.loads((self.folder / "metrics.json").read_bytes())

    @cached_property
    def config(self) -> Config:
        return Config.load(self.folder / "config.json")

    def predictions(self, part: str = "predictions") -> pd.DataFrame:
        """Indexed by id. `part` may also be "validation"."""
        name = "validation_predictions" if part == "validation" else part
        return pd.read_csv(self.folder / f"{name}.csv", dtype={"id": str}, index_col="id")

    def sources(self) -> list[str]:
        """What a reader must know beside this run's figures."""
        metrics, epochs = self.metrics, self.config.epochs
        length = "one epoch" if epochs == 1 else f"at most {epochs} epochs"
        origin = (
            f"Ours: trained on {metrics['trained_on']} with {metrics['encoder']}, for {length} "
            f"with one seed, on {metrics['processor']}."
        )
        polid = [POLID] if metrics["corpus"] == "parsoffensive" else []
        return [origin, *metrics.get("stand_ins", metrics["notices"]), *polid]


def results_folder() -> Path:
    if not (DATA / "results").is_dir():
        raise OffmaskError("Recorded runs come with a checkout of keras-offmask: use its run.sh.")
    return DATA / "results"


def recorded(recipe: Recipe) -> Record | None:
    folder = results_folder() / recipe.name
    return Record(folder) if (folder / "metrics.json").exists() else None


def macro_f1_of(record: Record | None) -> str | None:
    return with_interval(record.metrics, "macro_f1") if record else None


def sources(recipes: Iterable[Recipe]) -> list[str]:
    """The notes for a table of these runs."""
    records = {recipe.name: recorded(recipe) for recipe in recipes}
    notes = [note for record in records.values() if record for note in record.sources()]
    if missing := [name for name, record in records.items() if not record]:
        notes.append(f"Not recorded. To fill the gaps: ./run.sh reproduce {' '.join(missing)}")
    return list(dict.fromkeys(notes))


def published(name: str) -> pd.DataFrame:
    return pd.read_csv(results_folder().with_name("published") / f"{name}.csv")
