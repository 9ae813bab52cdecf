"""Word vectors for the BiLSTM: fastText's published ones, or a stand-in."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from keras_offmask.corpora.downloads import data_folder
from keras_offmask.errors import OffmaskError

PUBLISHED = {"english": "wiki-news-300d-1M.vec", "persian": "cc.fa.300.vec"}
# A file lists the commonest words first. Its rarer ones are kept only if training texts use them.
COMMON_WORDS = 100_000
WIDTH = 300
STAND_IN = "stand-in vectors"
STAND_IN_WORDS = STAND_IN_TEXTS = 25_000


@dataclass(frozen=True)
class Vectors:
    """Without a `path`, they are trained on each model's own training texts."""

    path: Path | None
    stand_in: str | None = None
    revision = None  # Only a Hub encoder has one.

    @property
    def name(self) -> str:
        return self.path.name if self.path else STAND_IN

    @property
    def files(self) -> list[Path]:
        return [self.path] if self.path else []

    def for_texts(self, texts: Sequence[Sequence[str]], seed: int) -> tuple[list[str], np.ndarray]:
        """Return lower-case words and their vectors, given the training texts as lists of words."""
        if self.path is None:
            return train_vectors(texts, seed)
        return read_vectors(self.path, {word for text in texts for word in text})


def find_vectors(name: str | None, language: str) -> Vectors:
    """Return the named file, or the language's in the data folder. Only a default is replaced."""
    if name:
        path = Path(name).expanduser()
        if not path.is_file():
            raise OffmaskError(f"There is no file {name}. Give --vectors a fastText .vec file.")
        next(_entries(path), None)
        return Vectors(path)
    published = PUBLISHED.get(language)
    for suffix in ("", ".zip", ".gz") if published else ():
        if (path := data_folder() / "fasttext" / f"{published}{suffix}").is_file():
            return Vectors(path)
    return Vectors(
        None,
        "Vectors trained on the training texts stand in for fastText's: download "
        f"{published or 'a .vec file'} from https://fasttext.cc and give it as --vectors.",
    )


def read_vectors(path: Path, wanted: Collection[str]) -> tuple[list[str], np.ndarray]:
    """Of spellings that differ only in case, the commonest gives the vector."""
    vectors: dict[str, np.ndarray] = {}
    for rank, (word, numbers, width) in enumerate(_entries(path)):
        if word in vectors or (rank >= COMMON_WORDS and word not in wanted):
            continue
        try:
            vectors[word] = np.array(numbers.split(), np.float32).reshape(width)
        except ValueError:
            raise _unreadable(path, f"word {rank + 1:,} does not have {width} numbers") from None
    if not any(word in vectors for word in wanted):
        raise OffmaskError(f"{path} has none of the training texts' words. Is it their language's?")
    return list(vectors), np.stack(list(vectors.values()))


def train_vectors(texts: Sequence[Sequence[str]], seed: int) -> tuple[list[str], np.ndarray]:
    """Latent semantic analysis, which needs far less text than fastText to tell words apart."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    vectorizer = TfidfVectorizer(analyzer=list, max_features=STAND_IN_WORDS, dtype=np.float32)
    weights = vectorizer.fit_transform(texts[:: -(-len(texts) // STAND_IN_TEXTS)])
    _, _, topics = randomized_svd(weights, WIDTH, n_iter=3, random_state=seed)
    vectors = np.pad(normalize(topics.T), [(0, 0), (0, WIDTH - len(topics))])
    return vectorizer.get_feature_names_out().tolist(), vectors


def _entries(path: Path) -> Iterator[tuple[str, bytes, int]]:
    """Yield each word, its unparsed numbers and how many there should be."""
    from zipfile import BadZipFile

    from fsspec.implementations.local import LocalFileSystem

    try:
        with LocalFileSystem().open(str(path), "rb", compression="infer") as file:
            header = file.readline(100).decode("utf-8-sig", "replace").split()
            if len(header) != 2 or not all(map(str.isdecimal, header)):
                raise _unreadable(path, "its first line is not the number of words and their width")
            count, width = map(int, header)
            for line in filter(bytes.strip, file):
                word, _, numbers = line.partition(b" ")
                count -= 1
                yield word.decode(errors="replace").lower(), numbers, width
    except (BadZipFile, EOFError, OSError) as error:
        raise _unreadable(path, str(error)) from None
    if count > 0:
        raise _unreadable(path, f"it ends {count:,} words early")


def _unreadable(path: Path, cause: str) -> OffmaskError:
    return OffmaskError(f"Cannot read {path} as fastText's .vec text format: {cause}.")
