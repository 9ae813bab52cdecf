"""Runs an experiment of either paper."""

from typing import Any

from keras_offmask.cli.own_functions import resolved
from keras_offmask.cli.train import column_flags, run_and_print
from keras_offmask.config import Config
from keras_offmask.corpora.own_labels import own_file
from keras_offmask.corpora.public import configured_corpus, default_corpus
from keras_offmask.errors import OffmaskError
from keras_offmask.languages import LANGUAGES
from keras_offmask.support.own_functions import PREFIX
from keras_offmask.training.settings import checked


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
    columns = column_flags(settings)
    config = checked(
        Config(), language=language, head=resolved(head), mask=resolved(mask), **settings
    )
    if corpus is not None and data is not None:
        raise OffmaskError("Give --corpus or --data, not both.")
    if data is None and any(columns.values()):
        raise OffmaskError("The flags for columns and labels go with --data=FILE.")
    if data is not None:
        rows = own_file(data, config.subtask, **columns)
    elif corpus is not None:
        rows = configured_corpus(corpus, config)
    elif not LANGUAGES[language].corpus:
        raise OffmaskError(f"There is no corpus for the language {language}. Give --data=FILE.")
    else:
        rows = default_corpus(language, config.subtask)
    name = f"{language}-{config.head}-{config.mask}".replace(PREFIX, "") + (
        "" if config.subtask == "a" else f"-{config.subtask}"
    )
    run_and_print(rows, config, out, name, overwrite, needs_test=True)
