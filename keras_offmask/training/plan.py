"""All that a run needs, gathered and checked before any training starts."""

import hashlib
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.levels import APPLIES_TO
from keras_offmask.corpora.public import default_corpus, read_corpus
from keras_offmask.errors import OffmaskError, Unavailable
from keras_offmask.evaluation import summary
from keras_offmask.models.heads import HEADS
from keras_offmask.models.pretrained import EncoderSource, find_encoder
from keras_offmask.models.word_vectors import find_vectors
from keras_offmask.outputs.attributes import Attributes
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.preprocessing.tokenizer import Tokenizer
from keras_offmask.support.own_functions import OwnFunction
from keras_offmask.support.progress import Notice, log
from keras_offmask.support.sampling import release_freed_texts
from keras_offmask.training.data.rows import (
    Split,
    check_attribute_sizes,
    split_into_folds,
    split_off,
    truth_of,
    usable_rows,
    with_validation,
)
from keras_offmask.training.data.score_fitting import (
    check_scores_can_be_fitted,
    fit_scores,
    score_rows,
)
from keras_offmask.training.settings import checked, completed
from keras_offmask.training.start import Start

FINAL = "final"
TEST_SHARE = 0.2
FEW_VALIDATION_ROWS = 20

QUICK = "This was a --quick run on a few hundred rows: it shows that things work, not how well"
LEAK = "Token scores were fitted on all rows, which leaks test labels: the figures are too high"
SHUFFLED = "The labels were shuffled as a control: any score above chance comes from a leak"
SEEN = "The starting model learned from some of the scored rows, so the figures are too high"
SAMPLE = "The bundled sample is tiny and model-labelled: do not moderate with this"


@dataclass(frozen=True)
class Plan:
    """`final` makes the model that is saved. The `folds`, if there are any, only measure."""

    config: Config
    corpus: Corpus
    encoder: EncoderSource
    score_rows: list[pd.DataFrame]
    final: Split
    folds: list[Split]
    left_out: dict[str, int]
    notices: list[Notice]
    saves_model: bool

    @property
    def start(self) -> Start | None:
        return self.encoder if isinstance(self.encoder, Start) else None

    @property
    def stages(self) -> dict[str, Split]:
        """The rows of each model to train, by the name of its folder of checkpoints."""
        folds = {f"fold-{number}": fold for number, fold in enumerate(self.folds, 1)}
        return folds if folds and not self.saves_model else {FINAL: self.final} | folds

    def fingerprint(self) -> str:
        """Describe the rows and the encoder. If either changes, a checkpoint is stale."""
        digest = hashlib.sha256()
        for rows in [*self.final.parts, *self.score_rows]:
            shares = rows.filter(regex="^share").to_numpy(np.float32)
            for array in rows.index.to_numpy(), rows["key"].to_numpy(), truth_of(rows), shares:
                digest.update(array.tobytes())
        files = sorted((path.name, path.stat().st_size) for path in self.encoder.files)
        digest.update(str(self.start and self.start.model.meta).encode())
        for own in self.config.head, self.config.mask:
            digest.update(own.code().encode() if isinstance(own, OwnFunction) else b"")
        labels = self.corpus.labels, self.corpus.offensive
        return f"{self.encoder.name} {files} {labels} {digest.hexdigest()}"


def make_plan(corpus: Corpus, config: Config, *, needs_test: bool) -> Plan:
    if config.subtask != corpus.subtask:
        raise OffmaskError(
            f"{corpus.name} was read for subtask {corpus.subtask}, but the settings name "
            f"{config.subtask}. Give the same subtask to both."
        )
    if config.shuffle_labels:
        corpus = corpus.with_shuffled_labels(config.seed)
    rows, test, left_out = usable_rows(corpus, config)
    start = Start.open(config.start_from, config) if config.start_from else None
    known = start.model.attributes if start else ()
    check_attribute_sizes(rows, Attributes([x for x in corpus.attributes if x not in known]))
    corpus = start.with_attributes(corpus) if start else corpus
    config = completed(config, len(rows), has_test_rows=test is not None)
    if config.folds and _rarest_class(rows) < config.folds:
        raise OffmaskError(f"A label of {corpus.name} has fewer rows than --folds={config.folds}.")
    pretrained, config = (start, config) if start else _find_encoder(config)
    further, missing = score_corpora(corpus, config)
    config = replace(config, score_corpora=tuple(other.name for other in further))
    scoring_only = score_rows([*further, *filter(None, [corpus.level_a])], config)
    check_scores_can_be_fitted([rows, *scoring_only], config)

    folds = split_into_folds(rows, config) if config.folds else []
    if folds:
        test = None
    elif test is None and needs_test:
        rows, test = split_off(rows, TEST_SHARE, config.seed)
    final = with_validation(
        rows, test, config, start.model.memory.unseen(rows["key"]) if start else None
    )

    notices = [*filter(None, [corpus.stand_in, pretrained.stand_in]), *missing]
    notices += map(Notice, _cautions(corpus, config, final))
    if start and start.model.memory.share(final.scored["key"]):
        notices.append(Notice(SEEN, is_saved=False))
    for notice in notices:
        log.warning(notice)
    if left_out:
        log.warning(summary.left_out(left_out))
    release_freed_texts()
    saves_model = not config.measure_only
    return Plan(
        config, corpus, pretrained, scoring_only, final, folds, left_out, notices, saves_model
    )


def score_corpora(corpus: Corpus, config: Config) -> tuple[list[Corpus], list[Notice]]:
    """Return the further corpora for token scores, and a notice for each missing default."""
    if config.score_corpora is not None:
        names = [name for name in dict.fromkeys(config.score_corpora) if name != corpus.name]
        return [read_corpus(name, config.language) for name in names], []
    found, notices = [], []
    for name in _usual_score_corpora(corpus):
        try:
            found.append(read_corpus(name))
        except Unavailable:
            fact = f"Token scores were fitted without {name}, which could not be downloaded"
            notices.append(Notice(fact))
    return found, notices


def _usual_score_corpora(corpus: Corpus) -> list[str]:
    if corpus.name == "solid" and corpus.subtask in APPLIES_TO:
        return ["olid"]  # These levels come without harmless rows.
    return ["hateval", "trac1"] if corpus.name == "olid" else []  # As in the first paper.


def _find_encoder(config: Config) -> tuple[EncoderSource, Config]:
    """Also return the config with the name of the encoder that was found."""
    if HEADS[config.head].reads == "words":
        return find_vectors(config.vectors, config.language), config
    pretrained = find_encoder(config.encoder, config.language)
    if config.max_tokens > (positions := pretrained.architecture["max_position_embeddings"]):
        raise OffmaskError(f"{pretrained.name} reads {positions} tokens: lower --max_tokens.")
    return pretrained, replace(config, encoder=pretrained.name)


def _cautions(corpus: Corpus, config: Config, final: Split) -> list[str]:
    rarest = _rarest_class(final.validation)
    few_rows = (
        f"Only {rarest} validation rows have the rarest label, so probabilities and the "
        "cut-off are rough. More examples of it would help most"
    )
    applies = {
        QUICK: config.quick,
        LEAK: config.scores_from == "all",
        SHUFFLED: config.shuffle_labels,
        SAMPLE: corpus.name == "sample",
        few_rows: config.calibrate and rarest < FEW_VALIDATION_ROWS,
    }
    return [caution for caution in applies if applies[caution]]


def _rarest_class(rows: pd.DataFrame) -> int:
    return min(int(np.bincount(truth[truth >= 0]).min()) for truth in truth_of(rows).T)


def fitted_on_corpora(
    language: str, corpus: str | None = None, **settings: str
) -> tuple[Preprocessor, list[Notice]]:
    """Fit token scores on whole training sets, as in the first paper's Table 3."""
    config = checked(Config(), language=language, **settings)
    rows = read_corpus(corpus, language) if corpus else default_corpus(language)
    further, missing = score_corpora(rows, config)
    encoder = find_encoder(config.encoder, language)
    corpora, tokenizer = [rows, *further], Tokenizer(encoder.folder)
    config = replace(config, encoder=encoder.name, score_corpora=tuple(c.name for c in corpora))
    scores = fit_scores(score_rows(corpora, config), tokenizer, config)
    notices = [*filter(None, [rows.stand_in, encoder.stand_in]), *missing]
    return Preprocessor(config, tokenizer, scores), notices
