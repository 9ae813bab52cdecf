"""Equations 1 to 3: how strongly each token points to offence, from 0 to 1."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from keras_offmask.preprocessing.tokenizer import Tokens


class TokenScores(Mapping[str, float]):
    """Maps each token that occurred to its score. A token that never occurred has none.

    >>> scores = TokenScores.fit([["you", "idiot"], ["you", "star"]], [True, False])
    >>> scores["idiot"] > scores["you"] > scores["star"]
    True
    """

    def __init__(self, scores: Mapping[str, float]) -> None:
        self._scores = dict(scores)

    @classmethod
    def fit(
        cls,
        documents: Sequence[Sequence[str]],
        is_offensive: Sequence[bool],
        vocabulary_size: int = 0,
        unscored: Collection[str] = (),
    ) -> TokenScores:
        """Fit on tokenized texts. `vocabulary_size` is |V|, if more than the tokens that occur."""
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.naive_bayes import MultinomialNB

        vectorizer = TfidfVectorizer(analyzer=list)
        weights = vectorizer.fit_transform(documents)
        weights.resize(len(documents), max(vocabulary_size, weights.shape[1]))
        bayes = MultinomialNB(alpha=1).partial_fit(weights, is_offensive, classes=[False, True])
        harmless, offensive = bayes.feature_log_prob_
        scores = (1 / (1 + np.exp(harmless - offensive))).tolist()
        columns = vectorizer.vocabulary_.items()
        return cls({token: scores[column] for token, column in columns if token not in unscored})

    def __getitem__(self, token: str) -> float:
        return self._scores[token]

    def __iter__(self) -> Iterator[str]:
        return iter(self._scores)

    def __len__(self) -> int:
        return len(self._scores)

    def of(self, tokens: Sequence[str]) -> np.ndarray:
        """The score of each token, and NaN where there is none."""
        return np.array([self._scores.get(token, np.nan) for token in tokens])

    def of_pieces(self, texts: Sequence[Tokens]) -> np.ndarray:
        """Return a score for each id of the texts, end to end. A term's pieces share its score."""
        widths = np.array([width for text in texts for width in text.widths], int)
        return np.repeat(self.of([term for text in texts for term in text.terms]), widths)

    def top(self, count: int | None = None) -> list[tuple[str, float]]:
        return sorted(self._scores.items(), key=lambda item: (-item[1], item[0]))[:count]

    def save(self, path: str | Path) -> None:
        """Write a SQLite database with one table, `scores(token, score)`."""
        write_numbers(path, ("scores", "token", "score"), self.top())

    @classmethod
    def load(cls, path: str | Path) -> TokenScores:
        return cls(read_numbers(path, "scores"))


def write_numbers(
    path: str | Path, names: tuple[str, str, str], rows: Iterable[tuple[str, float]]
) -> None:
    """`names` are those of a SQLite table, its texts and its numbers."""
    table, text, number = names
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"DROP TABLE IF EXISTS {table}")
        columns = f"{text} TEXT PRIMARY KEY, {number} REAL NOT NULL"
        database.execute(f"CREATE TABLE {table} ({columns}) WITHOUT ROWID")
        database.executemany(f"INSERT INTO {table} VALUES (?, ?)", sorted(rows))


def read_numbers(path: str | Path, table: str) -> dict[str, float]:
    read_only = f"{Path(path).resolve().as_uri()}?mode=ro"
    with closing(sqlite3.connect(read_only, uri=True)) as database:
        is_there = database.execute(
            "SELECT 1 FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
        return dict(database.execute(f"SELECT * FROM {table}")) if is_there else {}
