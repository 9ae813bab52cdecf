"""Trains on a user's labelled file."""

from pathlib import Path
from typing import Any

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.own_labels import own_file
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation import summary
from keras_offmask.languages import LANGUAGES
from keras_offmask.storage.run_folder import unused_name
from keras_offmask.support.progress import log
from keras_offmask.training.run import run
from keras_offmask.training.settings import for_own_data


def train(file: str, out: str | None = None, overwrite: bool = False, **settings: Any) -> None:
    columns = column_flags(settings)
    if "language" not in settings:
        raise OffmaskError(f"Give --language. Choose from: {', '.join(LANGUAGES)}.")
    config = for_own_data(**settings)
    name = "model" if file == "-" else Path(file).stem
    run_and_print(
        own_file(file, config.subtask, **columns), config, out, name, overwrite, needs_test=False
    )


def column_flags(settings: dict[str, Any]) -> dict[str, Any]:
    return {
        "encoding": settings.pop("encoding", None),
        "text_column": settings.pop("text_column", None),
        "label_column": settings.pop("label_column", None),
        "offensive": settings.pop("offensive_labels", ()),
    }


def run_and_print(
    corpus: Corpus, config: Config, out: str | None, name: str, overwrite: bool, needs_test: bool
) -> None:
    default = Path("runs", f"{name}-quick" if config.quick else name)
    folder = Path(
        out or (default if overwrite else unused_name(default, str(config.changes())))
    ).expanduser()
    metrics = run(corpus, config, folder, overwrite, needs_test)
    print(summary.as_text(metrics))
    if "saved_model" in metrics:
        log.info(f"The model is in {folder / 'model'}.")
    log.info(f"The report is in {folder / 'report.html'}.")
