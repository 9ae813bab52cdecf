"""Adds what corpora of tweets lack: harmless texts that look alarming, and insults inside prose."""

from dataclasses import replace

import numpy as np
import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import COMPACT_TEXT, Corpus
from keras_offmask.corpora.harmless_sentences import identity_sentences, prose_sentences
from keras_offmask.corpora.written_rows import written_texts
from keras_offmask.inference.classifier import Classifier
from keras_offmask.preprocessing.preprocessor import Preprocessor
from keras_offmask.training.data.examples import Examples
from keras_offmask.training.data.rows import Split, at_most, prepared

SHARE = 0.04
# A small file gets one for each group, unless they would make up much of it.
FEWEST, MOST_SHARE = 40, 0.2

BURIED_SHARE, MOST_BURIED = 0.8, 12_000
# Of the fillers, this share is bundled prose. The rest are the corpus's own harmless texts.
PROSE_SHARE = 0.5
FILLER_CHARACTERS = 30, 200
CHARACTERS_A_TOKEN = 3.3
MOST_FILLERS = 5000
FEWEST_REHEARSED = 400


def with_harmless_sentences(split: Split, corpus: Corpus, config: Config) -> Split:
    """Add sentences about groups, and prose, to the training rows alone."""
    if not (label := _harmless_label(corpus)):
        return split
    most, texts = round(MOST_SHARE * len(split.train)), []
    if config.identity_sentences:
        count = min(max(round(SHARE * len(split.train)), FEWEST), most)
        texts += identity_sentences(config.language, count, config.seed)
    if config.harmless_prose:
        rng = np.random.default_rng(config.seed)
        texts += rng.permutation(prose_sentences(config.language))[:most].tolist()
    if not texts:
        return split
    return _with_rows(split, pd.DataFrame({"text": texts, "label": label}), corpus, config)


def with_rehearsal(split: Split, corpus: Corpus, config: Config, start: Classifier) -> Split:
    """Add threats, insults and pleasantries with the starting model's answers, to keep those."""
    texts, verdict = written_texts(config.language, "**/*", config.seed), start.outputs[0]
    if not (
        texts and config.rehearse and verdict.judges_offence and corpus.outputs[0].judges_offence
    ):
        return split
    count = max(FEWEST_REHEARSED, len(split.train) // 4)
    # A third are threats, which a user's few rows are least likely to hold.
    rng, threats = (
        np.random.default_rng(config.seed),
        written_texts(config.language, "**/threat*", config.seed),
    )
    texts = [*rng.permutation(threats)[: count // 3], *rng.permutation(texts)][:count]
    answers = start.answers(texts)
    is_flagged = np.isin(answers["prediction"], start.offensive_labels)
    offensive = corpus.offensive[0] if len(corpus.offensive) == 1 else ""
    labels = np.where(is_flagged, offensive, _harmless_label(corpus) or "")
    added = pd.DataFrame({"text": texts, "label": labels})
    # With several labels on one side, a text's label there would be a guess.
    return _with_rows(split, added[labels != ""], corpus, config)


def _with_rows(split: Split, added: pd.DataFrame, corpus: Corpus, config: Config) -> Split:
    finer = {output.column("label"): "" for output in corpus.outputs[1:]}
    # Negative, as the others index the corpus's rows.
    added = added.assign(**finer).set_axis(
        min(split.train.index.min(), 0) - 1 - np.arange(len(added))
    )
    return replace(split, train=pd.concat([split.train, prepared(added, corpus, config)]))


def with_buried_copies(
    examples: Examples, corpus: Corpus, preprocessor: Preprocessor, config: Config
) -> Examples:
    """Add copies of some rows with harmless words around them, for a model to look past."""
    if not config.harmless_prose or not _harmless_label(corpus):
        return examples
    rows = examples.frame
    rng = np.random.default_rng(config.seed)
    own = _calmest(at_most(rows[~rows["is_offensive"]], MOST_FILLERS, config.seed), preprocessor)
    prose = [preprocessor.clean(text) for text in prose_sentences(config.language)] or own

    def buried(text: str) -> str:
        room = config.max_tokens * CHARACTERS_A_TOKEN - len(text)
        size = int(max(min(int(rng.integers(*FILLER_CHARACTERS)), room), 0))
        source, filler = prose if rng.random() < PROSE_SHARE else own, ""
        while len(filler) < size:
            filler += source[rng.integers(len(source))] + " "
        words = filler[:size].split(" ")[:-1]
        words.insert(rng.integers(len(words) + 1), text)
        return " ".join(words)

    places = rng.permutation(len(rows))[: min(round(BURIED_SHARE * len(rows)), MOST_BURIED)]
    copies = rows.iloc[places]
    copies = copies.assign(cleaned=pd.array(list(map(buried, copies["cleaned"])), COMPACT_TEXT))
    # A copy stays in its row's fold, whose scores have not seen its label.
    fold_of = np.concatenate([examples.fold_of, examples.fold_of[places]])
    return replace(examples, frame=pd.concat([rows, copies]), fold_of=fold_of)


def _harmless_label(corpus: Corpus) -> str | None:
    """With several harmless labels, or none, an added text's label would be a guess."""
    harmless = [label for label in corpus.labels if label not in corpus.offensive]
    return harmless[0] if len(harmless) == 1 else None


def _calmest(harmless: pd.DataFrame, preprocessor: Preprocessor) -> list[str]:
    """Return the half with the mildest words, since some rows labelled harmless are not."""
    texts = harmless["cleaned"].tolist()
    scores = (tokens["score"] for tokens in preprocessor.read_cleaned(texts))
    order = np.argsort([np.nan_to_num(found).max() for found in scores], kind="stable")
    return [texts[place] for place in order[: len(order) // 2 + 1]]
