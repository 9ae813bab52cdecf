"""The command that shows token scores."""

from pathlib import Path

import pandas as pd

from keras_offmask.cleaning import CLEANERS
from keras_offmask.errors import OffmaskError
from keras_offmask.preprocessor import Preprocessor
from keras_offmask.progress import log
from keras_offmask.storage import open_model
from keras_offmask.tables import check_destination, write_table
from keras_offmask.training.corpus_scores import fitted_on_corpora


def scores(
    source: str, *words: str, top: int | None = None, out: str | None = None, **options: str
) -> None:
    check_destination(out, source)
    if top is not None and top < 1:
        raise OffmaskError(f"--top must be at least 1, not {top}.")
    if source in CLEANERS and not Path(source, "meta.json").exists():
        preprocessor, notices = fitted_on_corpora(source, **options)
    elif options:
        raise OffmaskError(f"--{next(iter(options))} goes with a language, not with a model.")
    else:
        folder, meta = open_model(source)
        preprocessor, notices = Preprocessor.load(folder), meta.notices
    for notice in notices:
        log.warning(notice)

    if words:
        terms = [term for tokens in preprocessor.tokenize(words) for term in tokens.terms]
        found = [*zip(terms, preprocessor.scores.of(terms), strict=True)]
    else:
        found = [*preprocessor.scores.top(top or (None if out else 20))]
    table = pd.DataFrame(found, columns=["token", "score"]).astype({"score": float})
    write_table([table.round(4)], out)
