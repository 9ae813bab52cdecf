"""Measures a model on labelled texts."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from keras_offmask.config import Config
from keras_offmask.corpora.own_labels import own_file
from keras_offmask.corpora.public import corpus_for_model
from keras_offmask.errors import OffmaskError
from keras_offmask.evaluation import summary
from keras_offmask.inference.classifier import Classifier
from keras_offmask.inference.ready import load
from keras_offmask.storage.run_folder import check_free, unused_name
from keras_offmask.support.progress import log


def evaluate(
    model: str,
    file: str | None = None,
    corpus: str | None = None,
    out: str | None = None,
    overwrite: bool = False,
    encoding: str | None = None,
    text_column: str | None = None,
    label_column: str | None = None,
    offensive_labels: tuple[str, ...] = (),
    **options: Any,
) -> None:
    if (file is None) == (corpus is None):
        raise OffmaskError("Give evaluate a labelled FILE or a --corpus, one of the two.")
    folder = Path(out or unused_name(Path("runs", "evaluation"), "evaluate")).expanduser()
    check_free(folder, overwrite)
    classifier = load(model, **options)
    if file is not None:
        known = classifier.labels, classifier.offensive_labels
        columns = {"text_column": text_column, "label_column": label_column, "encoding": encoding}
        rows = own_file(
            file,
            classifier.subtask,
            known,
            offensive=offensive_labels,
            attributes=classifier.attributes,
            **columns,
        )
    elif corpus is not None:
        config = Config("other")  # A group takes a corpus in any language.
        if isinstance(classifier, Classifier):
            config = Config.of(asdict(classifier.config) | classifier.meta.corpus_settings)
        rows = corpus_for_model(corpus, config)
    print(summary.as_text(classifier.evaluate(rows, out=folder, overwrite=overwrite)))
    log.info(f"The report is in {folder / 'report.html'}.")
