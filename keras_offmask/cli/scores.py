"""Shows token scores."""

from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.errors import OffmaskError
from keras_offmask.languages import LANGUAGES
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.storage.model_folder import open_model
from keras_offmask.support.progress import log
from keras_offmask.tables import check_destination, write_table
from keras_offmask.training.plan import fitted_on_corpora


def scores(
    source: str, *words: str, top: int | None = None, out: str | None = None, **options: str
) -> None:
    check_destination(out, source)
    if top is not None and top < 1:
        raise OffmaskError(f"--top must be at least 1, not {top}.")
    notices: list[Any]
    if source in LANGUAGES and not Path(source, "meta.json").exists():
        preprocessor, notices = fitted_on_corpora(source, **options)
    elif options:
        raise OffmaskError(f"--{next(iter(options))} goes with a language, not with a model.")
    else:
        folder, meta = open_model(source)
        preprocessor, notices = Preprocessor.load(folder), [*meta.notices]
    for notice in notices:
        log.warning(notice)

    if words:
        terms = [term for tokens in preprocessor.tokenize(words) for term in tokens.terms]
        found = [*zip(terms, preprocessor.scores.of(terms), strict=True)]
    else:
        found = [*preprocessor.scores.top(top or (None if out else 20))]
    table = pd.DataFrame(found, columns=["token", "score"]).astype({"score": float})
    write_table([table.round(4)], out)
