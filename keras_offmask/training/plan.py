"""All that a run needs, gathered and checked before any training starts."""

import hashlib
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora import Corpus, Unavailable, read_corpus
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation import summary
from keras_offmask.levels import APPLIES_TO
from keras_offmask.models.heads import HEADS
from keras_offmask.pretrained import Pretrained, find_encoder
from keras_offmask.progress import log
from keras_offmask.training import splits
from keras_offmask.training.masking import check_scores_can_be_fitted, score_rows
from keras_offmask.training.rows import truth_of, usable_rows
from keras_offmask.training.settings import completed
from keras_offmask.vectors import Vectors, find_vectors

FINAL = "final"
TEST_SHARE = 0.2
FEW_VALIDATION_ROWS = 20

QUICK = "This was a --quick run on a few hundred rows: it shows that things work, not how well."
LEAK = "Token scores were fitted on all rows, which leaks test labels: the figures are too high."
SHUFFLED = "The labels were shuffled as a control: any score above chance comes from a leak."


@dataclass(frozen=True)
class Plan:
    """`final` makes the model that is saved. The `folds`, if there are any, only measure."""

    config: Config
    corpus: Corpus
    pretrained: Pretrained | Vectors
    score_rows: list[pd.DataFrame]
    final: splits.Split
    folds: list[splits.Split]
    left_out: dict[str, int]
    notices: list[str]

    @property
    def stages(self) -> dict[str, splits.Split]:
        """Each model to train, by the name of its folder of checkpoints."""
        folds = {f"fold-{number}": fold for number, fold in enumerate(self.folds, 1)}
        return folds if folds and self.config.measure_only else {FINAL: self.final} | folds

    def fingerprint(self) -> str:
        """Changes with anything but the settings that would make a checkpoint stale."""
        digest = hashlib.sha256()
        for rows in [*self.final.parts, *self.score_rows]:
            for array in rows.index.to_numpy(), rows["key"].to_numpy(), truth_of(rows):
                digest.update(array.tobytes())
        files = sorted((path.name, path.stat().st_size) for path in self.pretrained.files)
        labels = self.corpus.labels, self.corpus.offensive
        return f"{self.pretrained.name} {files} {labels} {digest.hexdigest()}"


def make_plan(corpus: Corpus, config: Config, *, needs_test: bool) -> Plan:
    if config.subtask != corpus.subtask:
        raise OffmaskError(
            f"{corpus.name} was read for subtask {corpus.subtask}, but the settings name "
            f"{config.subtask}. Give the same subtask to both."
        )
    if config.shuffle_labels:
        corpus = corpus.with_shuffled_labels(config.seed)
    rows, test, left_out = usable_rows(corpus, config)
    config = completed(config, len(rows), has_test_rows=test is not None)
    if config.folds and _rarest_class(rows) < config.folds:
        raise OffmaskError(f"A label of {corpus.name} has fewer rows than --folds={config.folds}.")
    pretrained = _find_pretrained(config)
    further, missing = score_corpora(corpus, config)
    config = replace(config, score_corpora=tuple(other.name for other in further))
    if isinstance(pretrained, Pretrained):
        config = replace(config, encoder=pretrained.name)
    scoring_only = score_rows([*further, *filter(None, [corpus.level_a])], config)
    check_scores_can_be_fitted([rows, *scoring_only], config)

    folds = splits.folds(rows, config) if config.folds else []
    if folds:
        test = None
    elif test is None and needs_test:
        rows, test = splits.split_off(rows, TEST_SHARE, config.seed)
    final = splits.with_validation(rows, test, config)

    stand_ins = filter(None, [corpus.stand_in, pretrained.stand_in])
    notices = [*stand_ins, *missing, *_cautions(corpus, config, final)]
    for line in [*notices, *([summary.left_out(left_out)] if left_out else [])]:
        log.warning(line)
    return Plan(config, corpus, pretrained, scoring_only, final, folds, left_out, notices)


def score_corpora(corpus: Corpus, config: Config) -> tuple[list[Corpus], list[str]]:
    """Return the further corpora for token scores, and a notice for each missing default."""
    if config.score_corpora is not None:
        names = [name for name in dict.fromkeys(config.score_corpora) if name != corpus.name]
        return [read_corpus(name, config.language) for name in names], []
    found, notices = [], []
    for name in _usual_score_corpora(corpus):
        try:
            found.append(read_corpus(name))
        except Unavailable:
            notices.append(
                f"Token scores were fitted without {name}, which could not be downloaded."
            )
    return found, notices


def _usual_score_corpora(corpus: Corpus) -> list[str]:
    if corpus.name == "solid" and corpus.subtask in APPLIES_TO:
        return ["olid"]  # These levels come without harmless rows.
    return ["hateval", "trac1"] if corpus.name == "olid" else []  # As in the first paper.


def _find_pretrained(config: Config) -> Pretrained | Vectors:
    if HEADS[config.head].reads == "words":
        return find_vectors(config.vectors, config.language)
    pretrained = find_encoder(config.encoder, config.language)
    architecture = pretrained.architecture
    if config.max_tokens > (positions := architecture["max_position_embeddings"]):
        raise OffmaskError(f"{pretrained.name} reads {positions} tokens: lower --max_tokens.")
    if config.encoder_layers:
        depth = min(config.encoder_layers, architecture.get("num_hidden_layers", 12))
        return replace(pretrained, architecture=architecture | {"num_hidden_layers": depth})
    return pretrained


def _cautions(corpus: Corpus, config: Config, final: splits.Split) -> list[str]:
    cautions = [QUICK] * config.quick + [LEAK] * (config.scores_from == "all")
    cautions += [SHUFFLED] * config.shuffle_labels
    if corpus.name == "sample":
        cautions.append("The bundled sample is tiny and model-labelled: do not moderate with this.")
    if config.calibrate and (rarest := _rarest_class(final.validation)) < FEW_VALIDATION_ROWS:
        cautions.append(
            f"Only {rarest} validation rows have the rarest label, so probabilities and the "
            "cut-off are rough. More examples of it would help most."
        )
    return cautions


def _rarest_class(rows: pd.DataFrame) -> int:
    return min(np.bincount(truth[truth >= 0]).min() for truth in truth_of(rows).T)
