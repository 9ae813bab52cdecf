"""The checkout's `data/`: our recorded runs, and the figures that the papers published."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.public import configured_corpus
from keras_offmask.errors import OffmaskError, Unavailable
from keras_offmask.evaluation.summary import with_interval
from keras_offmask.papers.recipes import Recipe
from keras_offmask.support.progress import log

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

    @property
    def macro_f1(self) -> str:
        """The figure and its 95% interval, as a table shows them."""
        return with_interval(self.metrics, "macro_f1")

    @property
    def epochs(self) -> str:
        """How many epochs it ran for. Folds that stopped at different points give a range."""
        metrics = self.metrics
        models = metrics.get("folds") or [metrics.get("model") or metrics["saved_model"]]
        counts = [len(model["epochs"]) for model in models]
        return f"{min(counts)} to {max(counts)}" if len(set(counts)) > 1 else str(counts[0])

    def predictions(self, part: str = "predictions") -> pd.DataFrame:
        """Indexed by id. `part` may also be "validation"."""
        name = "validation_predictions" if part == "validation" else part
        return pd.read_csv(self.folder / f"{name}.csv", dtype={"id": str}, index_col="id")

    def with_texts(self, part: str = "predictions") -> pd.DataFrame:
        """Return `predictions` with the corpus's texts, which are empty if it cannot be had."""
        rows, name = (
            self.predictions(part)[["label", "prediction", "p_OFF"]],
            self.metrics["corpus"],
        )
        try:
            texts = configured_corpus(name, self.config).rows.drop_duplicates("id", keep="last")
        except Unavailable:
            log.warning(f"{name} could not be downloaded, so its texts are left empty.")
            return rows.assign(text="")
        return rows.join(texts.set_index("id")["text"])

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


def read_run(recipe: Recipe) -> Record:
    if not (record := recorded(recipe)):
        raise OffmaskError(f"This run is not recorded. Run ./run.sh reproduce {recipe.name}")
    return record


def sources(recipes: Iterable[Recipe]) -> str:
    """Say what these runs were trained on and what stood in for what, each fact once."""
    return "\n".join(dict.fromkeys(x for recipe in recipes for x in read_run(recipe).sources()))


def published(name: str) -> pd.DataFrame:
    return pd.read_csv(results_folder().with_name("published") / f"{name}.csv")
