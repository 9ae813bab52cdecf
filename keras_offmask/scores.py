"""Equations 1 to 3: how strongly each token points to offence, from 0 to 1."""

import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np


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
    ) -> "TokenScores":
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

    def top(self, count: int | None = None) -> list[tuple[str, float]]:
        return sorted(self._scores.items(), key=lambda item: (-item[1], item[0]))[:count]

    def save(self, path: str | Path) -> None:
        """Write a SQLite database with one table, `scores(token, score)`."""
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("DROP TABLE IF EXISTS scores")
            database.execute("CREATE TABLE scores (token TEXT PRIMARY KEY, score REAL NOT NULL)")
            database.executemany("INSERT INTO scores VALUES (?, ?)", self.top())

    @classmethod
    def load(cls, path: str | Path) -> "TokenScores":
        read_only = f"{Path(path).resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(read_only, uri=True)) as database:
            return cls(dict(database.execute("SELECT token, score FROM scores")))
