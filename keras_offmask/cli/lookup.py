"""The command that shows token scores."""

from pathlib import Path

import pandas as pd

from keras_offmask.cleaning import CLEANERS
from keras_offmask.config import Config
from keras_offmask.corpora import default_corpus, read_corpus
from keras_offmask.errors import OffmaskError
from keras_offmask.preprocessor import Preprocessor
from keras_offmask.pretrained import find_encoder
from keras_offmask.progress import log
from keras_offmask.storage import open_model
from keras_offmask.tables import check_destination, write_table
from keras_offmask.tokenizer import Tokenizer
from keras_offmask.training.masking import fit_scores, score_rows
from keras_offmask.training.plan import score_corpora
from keras_offmask.training.settings import checked


def scores(
    source: str, *words: str, top: int | None = None, out: str | None = None, **options: str
) -> None:
    check_destination(out, source)
    if top is not None and top < 1:
        raise OffmaskError(f"--top must be at least 1, not {top}.")
    if source in CLEANERS and not Path(source, "meta.json").exists():
        preprocessor = _fitted_on_corpora(source, **options)
    elif options:
        raise OffmaskError(f"--{next(iter(options))} goes with a language, not with a model.")
    else:
        folder, meta = open_model(source)
        preprocessor = Preprocessor.load(folder)
        for notice in meta.notices:
            log.warning(notice)

    if words:
        terms = [term for tokens in preprocessor.tokenize(words) for term in tokens.terms]
        found = [(term, preprocessor.scores.get(term)) for term in terms]
    else:
        found = [*preprocessor.scores.top(top or (None if out else 20))]
    table = pd.DataFrame(found, columns=["token", "score"]).astype({"score": float})
    write_table([table.round(4)], out)


def _fitted_on_corpora(language: str, corpus: str | None = None, **settings: str) -> Preprocessor:
    """Scores from whole training sets, as in the paper's Table 3."""
    config = checked(Config(), language=language, **settings)
    rows = read_corpus(corpus, language) if corpus else default_corpus(language)
    further, notices = score_corpora(rows, config)
    encoder = find_encoder(config.encoder, language)
    for notice in filter(None, [rows.stand_in, encoder.stand_in, *notices]):
        log.warning(notice)
    tokenizer = Tokenizer(encoder.folder)
    fitted = fit_scores(score_rows([rows, *further], config), tokenizer, config)
    return Preprocessor(config, tokenizer, fitted)
