"""Trains on a user's labelled file, or on a public corpus."""

from pathlib import Path
from typing import Any

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.own_labels import own_file
from keras_offmask.corpora.public import CORPORA, corpus_for_model
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation import summary
from keras_offmask.storage.run_folder import unused_name
from keras_offmask.support.progress import log
from keras_offmask.training.own_settings import for_own_data, suited_to
from keras_offmask.training.run import run


def train(
    file: str | None = None,
    corpus: str | None = None,
    out: str | None = None,
    overwrite: bool = False,
    **settings: Any,
) -> None:
    columns = column_flags(settings)
    if (file is None) == (corpus is None):
        raise OffmaskError("Give train a labelled FILE or a --corpus, one of the two.")
    if corpus in CORPORA and len(CORPORA[corpus].languages) == 1:
        settings.setdefault("language", CORPORA[corpus].languages[0])
    config = for_own_data(**settings)
    if file is not None:
        rows = own_file(file, config.subtask, **columns)
        name = "model" if file == "-" else Path(file).stem
    elif any(columns.values()):
        raise OffmaskError("The flags for columns and labels go with a FILE, not with --corpus.")
    else:
        rows, name = corpus_for_model(str(corpus), config), str(corpus)
    run_and_print(rows, suited_to(rows, **settings), out, name, overwrite, needs_test=False)


def column_flags(settings: dict[str, Any]) -> dict[str, Any]:
    return {
        "encoding": settings.pop("encoding", None),
        "text_column": settings.pop("text_column", None),
        "label_column": settings.pop("label_column", None),
        "offensive": settings.pop("offensive_labels", ()),
        "attributes": settings.pop("attributes", ()),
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
