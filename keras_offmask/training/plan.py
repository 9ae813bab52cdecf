"""All that a run needs, gathered and checked before any training starts."""

from dataclasses import dataclass, replace

import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora import Corpus, Unavailable, read_corpus
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation import summary
from keras_offmask.pretrained import Pretrained, find_encoder
from keras_offmask.progress import log
from keras_offmask.tokenizer import Tokenizer
from keras_offmask.training import splits
from keras_offmask.training.masking import score_rows, with_tokens
from keras_offmask.training.settings import completed

TEST_SHARE = 0.2
FEW_VALIDATION_ROWS = 20
PAPERS_SCORE_CORPORA = {"olid": ("hateval", "trac1")}

QUICK = "This was a --quick run on a few hundred rows: it shows that things work, not how well."
LEAK = "Token scores were fitted on all rows, which leaks test labels: the figures are too high."


@dataclass(frozen=True)
class Plan:
    """`final` makes the model that is saved. The `folds`, if there are any, only measure."""

    config: Config
    corpus: Corpus
    pretrained: Pretrained
    tokenizer: Tokenizer
    score_rows: list[pd.DataFrame]
    final: splits.Split
    folds: list[splits.Split]
    left_out: dict[str, int]
    notices: list[str]

    def fingerprint(self) -> str:
        """Changes with anything but the settings that would make a checkpoint stale."""
        frames = [self.final.train, self.final.validation, self.final.test, *self.score_rows]
        rows = pd.concat(frames)[["id", "cleaned", "label"]]
        files = [(path.name, path.stat().st_size) for path in self.pretrained.folder.glob("*.*")]
        hashes = pd.util.hash_pandas_object(rows, index=False).to_numpy().tobytes().hex()
        return f"{self.pretrained.name} {sorted(files)} {self.corpus.offensive} {hashes}"


def make_plan(corpus: Corpus, config: Config, *, needs_test: bool) -> Plan:
    rows, test, left_out = splits.usable_rows(corpus, config)
    config = completed(config, len(rows), has_test_rows=test is not None)
    if config.folds and rows["label"].value_counts().min() < config.folds:
        raise OffmaskError(f"A label of {corpus.name} has fewer rows than --folds={config.folds}.")
    pretrained = find_encoder(config.encoder, config.language)
    positions = pretrained.architecture.get("max_position_embeddings", 512)
    if config.max_tokens > positions:
        raise OffmaskError(f"{pretrained.name} reads {positions} tokens: lower --max_tokens.")
    tokenizer = Tokenizer(pretrained.folder)
    further, missing = score_corpora(corpus, config)
    config = replace(config, encoder=pretrained.name, score_corpora=tuple(c.name for c in further))

    rows = with_tokens(rows, corpus, tokenizer, config)
    folds = splits.folds(rows, config) if config.folds else []
    if folds:
        test = None
    elif test is not None:
        test = with_tokens(test, corpus, tokenizer, config)
    elif needs_test:
        rows, test = splits.split_off(rows, TEST_SHARE, config.seed)

    cautions = [QUICK if config.quick else None, LEAK if config.scores_from == "all" else None]
    notices = [text for text in (corpus.stand_in, pretrained.stand_in, *missing, *cautions) if text]
    if corpus.name == "sample":
        notices.append("The bundled sample is tiny and model-labelled: do not moderate with this.")
    final = splits.with_validation(rows, test, config)
    rarest = final.validation["label"].value_counts().min()
    if config.calibrate and rarest < FEW_VALIDATION_ROWS:
        notices.append(
            f"Only {rarest} validation rows have the rarest label, so probabilities and the "
            "cut-off are rough. More examples of it would help most."
        )
    for line in [*notices, *([summary.left_out(left_out)] if left_out else [])]:
        log.warning(line)
    scoring_only = score_rows(further, tokenizer, config)
    return Plan(
        config, corpus, pretrained, tokenizer, scoring_only, final, folds, left_out, notices
    )


def score_corpora(corpus: Corpus, config: Config) -> tuple[list[Corpus], list[str]]:
    """Return the further corpora for token scores, and a notice for each missing default."""
    if config.score_corpora is not None:
        names = [name for name in dict.fromkeys(config.score_corpora) if name != corpus.name]
        return [read_corpus(name, config.language) for name in names], []
    found, notices = [], []
    for name in PAPERS_SCORE_CORPORA.get(corpus.name, ()):
        try:
            found.append(read_corpus(name))
        except Unavailable:
            notices.append(
                f"Token scores were fitted without {name}, which could not be downloaded."
            )
    return found, notices
