"""The commands that train."""

from pathlib import Path
from typing import Any

from keras_offmask.cleaning import CLEANERS
from keras_offmask.config import Config
from keras_offmask.corpora import Corpus, configured_corpus, default_corpus, own_file
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation import summary
from keras_offmask.progress import log
from keras_offmask.run_folder import unused_name
from keras_offmask.training.entry import run
from keras_offmask.training.settings import checked, for_own_data


def experiment(
    language: str,
    head: str,
    mask: str,
    corpus: str | None = None,
    data: str | None = None,
    out: str | None = None,
    overwrite: bool = False,
    **settings: Any,
) -> None:
    columns = _column_flags(settings)
    config = checked(Config(), language=language, head=head, mask=mask, **settings)
    if corpus is not None and data is not None:
        raise OffmaskError("Give --corpus or --data, not both.")
    if data is None and any(columns.values()):
        raise OffmaskError("The flags for columns and labels go with --data=FILE.")
    if data is not None:
        rows = own_file(data, config.subtask, **columns)
    elif corpus is not None:
        rows = configured_corpus(corpus, config)
    elif language == "other":
        raise OffmaskError("There is no corpus for other languages. Give --data=FILE.")
    else:
        rows = default_corpus(language, config.subtask)
    name = f"{language}-{config.head}-{mask}" + (
        "" if config.subtask == "a" else f"-{config.subtask}"
    )
    _run(rows, config, out, name, overwrite, needs_test=True)


def train(file: str, out: str | None = None, overwrite: bool = False, **settings: Any) -> None:
    columns = _column_flags(settings)
    if "language" not in settings:
        raise OffmaskError(f"Give --language. Choose from: {', '.join(CLEANERS)}.")
    config = for_own_data(**settings)
    name = "model" if file == "-" else Path(file).stem
    _run(own_file(file, config.subtask, **columns), config, out, name, overwrite, needs_test=False)


def _column_flags(settings: dict[str, Any]) -> dict[str, Any]:
    return {
        "text_column": settings.pop("text_column", None),
        "label_column": settings.pop("label_column", None),
        "offensive": settings.pop("offensive_labels", ()),
    }


def _run(
    corpus: Corpus, config: Config, out: str | None, name: str, overwrite: bool, needs_test: bool
) -> None:
    default = Path("runs", f"{name}-quick" if config.quick else name)
    folder = Path(
        out or (default if overwrite else unused_name(default, repr(config)))
    ).expanduser()
    print(summary.as_text(run(corpus, config, folder, overwrite, needs_test)))
    if not config.measure_only:
        log.info(f"The model is in {folder / 'model'}.")
    log.info(f"The report is in {folder / 'report.html'}.")
