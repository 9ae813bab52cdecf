"""Token scores from whole training sets, as in the first paper's Table 3."""

from dataclasses import replace

from keras_offmask.config import Config
from keras_offmask.corpora import default_corpus, read_corpus
from keras_offmask.preprocessor import Preprocessor
from keras_offmask.pretrained import find_encoder
from keras_offmask.tokenizer import Tokenizer
from keras_offmask.training.masking import fit_scores, score_rows
from keras_offmask.training.plan import score_corpora
from keras_offmask.training.settings import checked


def fitted_on_corpora(
    language: str, corpus: str | None = None, **settings: str
) -> tuple[Preprocessor, list[str]]:
    """Return a preprocessor, whose config names the corpora and the encoder, and any notices."""
    config = checked(Config(), language=language, **settings)
    rows = read_corpus(corpus, language) if corpus else default_corpus(language)
    further, missing = score_corpora(rows, config)
    encoder = find_encoder(config.encoder, language)
    corpora, tokenizer = [rows, *further], Tokenizer(encoder.folder)
    config = replace(config, encoder=encoder.name, score_corpora=tuple(c.name for c in corpora))
    scores = fit_scores(score_rows(corpora, config), tokenizer, config)
    notices = [*filter(None, [rows.stand_in, encoder.stand_in]), *missing]
    return Preprocessor(config, tokenizer, scores), notices
