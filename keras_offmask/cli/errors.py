"""Groups a run's errors by word."""

import json
from pathlib import Path
from typing import Any

import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.corpora.levels import CLASSES, JOINT
from keras_offmask.corpora.own_labels import own_file, with_models_labels
from keras_offmask.corpora.public import CORPORA, corpus_for_model
from keras_offmask.errors import OffmaskError, check_choice
from keras_offmask.evaluation.word_errors import ErrorAnalysis
from keras_offmask.tables import check_destination, open_table, write_table
from keras_offmask.tables.writing import unmarked


def errors(
    run: str,
    *words: str,
    word_list: str | None = None,
    examples: bool = False,
    subtask: str | None = None,
    out: str | None = None,
    data: str | None = None,
    **columns: Any,
) -> None:
    path = Path(run).expanduser()
    path = path / "predictions.csv" if path.is_dir() else path
    if not (path.is_file() and path.with_name("metrics.json").is_file()):
        raise OffmaskError(f"{run} is not the folder of a run, or a file of predictions in one.")
    for source in filter(None, [path, data, word_list]):
        check_destination(out, source)
    groups = {word: [part.strip() for part in word.split(",")] for word in words}
    if word_list:
        table = open_table(word_list)
        groups[Path(word_list).name] = (
            pd.concat(table.chunks())[table.text_column].dropna().tolist()
        )

    metrics = json.loads(path.with_name("metrics.json").read_bytes())
    config = _config_of(path.parent, metrics)
    corpus = _corpus(metrics, config, data, columns)
    if config.shuffle_labels:
        corpus = corpus.with_shuffled_labels(config.seed)
    rows = _with_texts(path, corpus)
    analysis = ErrorAnalysis(_at_level(rows, subtask, config.subtask), config.language)
    if examples:
        listed = [word for group in groups.values() for word in group]
        write_table([analysis.mistakes(listed or analysis.troublesome_words())], out)
    else:
        write_table([analysis.by_word(groups or None)], out)


def _config_of(folder: Path, metrics: dict[str, Any]) -> Config:
    if (folder / "config.json").is_file():
        return Config.load(folder / "config.json")
    return Config(metrics.get("language", "other"), subtask=metrics.get("subtask", "a"))


def _corpus(
    metrics: dict[str, Any], config: Config, data: str | None, flags: dict[str, Any]
) -> Corpus:
    known = list(metrics["classes"]), metrics["offensive_labels"]
    if data:
        offensive = flags.pop("offensive_labels", ())
        return own_file(data, config.subtask, known, offensive=offensive, **flags)
    if metrics["corpus"] not in CORPORA:
        raise OffmaskError(
            f"Predictions hold no texts. Give the run's {metrics['corpus']} as --data."
        )
    return with_models_labels(corpus_for_model(metrics["corpus"], config), known)


def _with_texts(path: Path, corpus: Corpus) -> pd.DataFrame:
    rows = unmarked(pd.read_csv(path, dtype=str, keep_default_na=False))
    found = corpus.rows.drop_duplicates("id").set_index("id").reindex(rows["id"])
    if found["label"].tolist() != rows["label"].tolist():
        raise OffmaskError(f"The rows of {corpus.name} are not those that {path} was made from.")
    return rows.assign(text=found["text"].to_numpy())


def _at_level(rows: pd.DataFrame, level: str | None, subtask: str) -> pd.DataFrame:
    levels = list(CLASSES) if subtask == JOINT else [subtask]
    check_choice("--subtask for this run", level or levels[0], levels)
    if level in (None, levels[0]):
        return rows
    return rows.assign(label=rows[f"label_{level}"], prediction=rows[f"prediction_{level}"])
