"""Shows token scores."""

from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.errors import OffmaskError
from keras_offmask.languages import LANGUAGES
from keras_offmask.languages.detection import parts_by_language
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.storage.model_folder import members_of, open_model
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
        fitted, notices = fitted_on_corpora(source, **options)
        preprocessors = [fitted]
    elif options:
        raise OffmaskError(f"--{next(iter(options))} goes with a language, not with a model.")
    else:
        models = [*map(open_model, members_of(source).values())] or [open_model(source)]
        preprocessors = [Preprocessor.load(folder) for folder, _ in models]
        notices = [notice for _, meta in models for notice in meta.notices]
    for notice in notices:
        log.warning(notice)

    if words:
        found = [pair for word in words for pair in _looked_up(word, preprocessors)]
    else:
        found = [pair for x in preprocessors for pair in x.scores.top(top or (None if out else 20))]
    table = pd.DataFrame(found, columns=["token", "score"]).astype({"score": float})
    write_table([table.round(4)], out)


def _looked_up(word: str, preprocessors: list[Preprocessor]) -> list[tuple[str, float]]:
    """Of a group's models, the word's own language answers."""
    language = next(iter(parts_by_language(word)), None)
    own = next((x for x in preprocessors if x.config.language == language), preprocessors[0])
    terms = own.tokenize([word])[0].terms
    return [*zip(terms, own.scores.of(terms), strict=True)]
