"""Word vectors for the BiLSTM: fastText's published ones, or a stand-in."""

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from keras_offmask.config import Config
from keras_offmask.corpora.downloads import data_folder
from keras_offmask.errors import OffmaskError
from keras_offmask.languages import LANGUAGES
from keras_offmask.models.pretrained import EncoderSource
from keras_offmask.preprocessing.tokenizer import SPECIAL_WORDS, Tokenizer, split_words
from keras_offmask.support.progress import Notice

if TYPE_CHECKING:
    from keras_offmask.models.encoders import Encoder

# A file lists the commonest words first. Its rarer ones are kept only if training texts use them.
COMMON_WORDS = 100_000
WIDTH = 300
STAND_IN_WORDS = STAND_IN_TEXTS = 25_000


class Vectors(EncoderSource):
    """With no file, the vectors are trained on each model's own training texts."""

    def build(
        self, config: Config, texts: Callable[[], Sequence[str]]
    ) -> tuple[Tokenizer, Encoder]:
        from keras_offmask.models.encoders import WordEncoder

        split = split_words(texts())
        if self.files:
            words, vectors = read_vectors(self.files[0], {word for text in split for word in text})
        else:
            words, vectors = train_vectors(split, config.seed)
        size = len(SPECIAL_WORDS) + len(words)
        encoder = WordEncoder({"vocab_size": size, "hidden_size": vectors.shape[1]})
        encoder.table[len(SPECIAL_WORDS) :].assign(vectors)
        return Tokenizer(words), encoder


def find_vectors(name: str | None, language: str) -> Vectors:
    """Return the named file, or the language's in the data folder. Only a default is replaced."""
    if name:
        path = Path(name).expanduser()
        if not path.is_file():
            raise OffmaskError(f"There is no file {name}. Give --vectors a fastText .vec file.")
        next(_entries(path), None)
        return Vectors(name=path.name, files=[path])
    published = LANGUAGES[language].vectors
    for suffix in ("", ".zip", ".gz") if published else ():
        if (path := data_folder() / "fasttext" / f"{published}{suffix}").is_file():
            return Vectors(name=path.name, files=[path])
    notice = Notice(
        "Vectors trained on the training texts stand in for fastText's",
        f"download {published or 'a .vec file'} from https://fasttext.cc and give it as --vectors",
        is_stand_in=True,
    )
    return Vectors(name="stand-in vectors", files=[], stand_in=notice)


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
