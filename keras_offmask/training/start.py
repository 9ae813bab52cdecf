"""A trained model that a run goes on from, in place of a pretrained encoder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from keras_offmask.config import Config
from keras_offmask.corpora.corpus import Corpus
from keras_offmask.inference.classifier import Classifier
from keras_offmask.models.pretrained import EncoderSource
from keras_offmask.outputs.outputs import Output
from keras_offmask.preprocessing.tokenizer import Tokenizer
from keras_offmask.storage.model_folder import open_model
from keras_offmask.tables.columns import folded
from keras_offmask.training.data.rows import shares_of

if TYPE_CHECKING:
    from keras_offmask.models.encoders import Encoder
    from keras_offmask.models.network import Network

SLIMMING_ROWS = 1500


@dataclass(frozen=True, kw_only=True)
class Start(EncoderSource):
    model: Classifier
    _heads: list = field(default_factory=list)  # The weights of its heads, once it is built.

    @classmethod
    def open(cls, name: str, config: Config) -> Start:
        model = Classifier(*open_model(name), mask=config.mask, head=config.head)
        meta, files = model.meta, [model.folder / file for file in model.meta.checksums]
        return cls(name=meta.encoder, revision=meta.encoder_revision, files=files, model=model)

    def build(
        self, config: Config, texts: Callable[[], Sequence[str]]
    ) -> tuple[Tokenizer, Encoder]:
        network = self._network()
        self._heads[:] = network.head_weights
        preprocessor = self.model.preprocessor
        if not config.slim:
            return preprocessor.tokenizer, network.encoder
        from keras_offmask.models.slimming import slimmed

        every = list(texts())
        sample = preprocessor.read_cleaned(every[:: len(every) // SLIMMING_ROWS + 1])
        rows = [preprocessor.training_row(tokens, config.training_window) for tokens in sample]
        return preprocessor.tokenizer, slimmed(network.encoder, rows, network.pad_id)

    def with_attributes(self, corpus: Corpus) -> Corpus:
        """Add the model's attributes to the corpus's, but for any that has a label's name."""
        labels = {folded(label) for output in corpus.outputs for label in output.labels}
        kept = [name for name in self.model.attributes if folded(name) not in labels]
        return replace(corpus, attributes=tuple(dict.fromkeys([*kept, *corpus.attributes])))

    def with_known_shares(self, rows: pd.DataFrame) -> pd.DataFrame:
        """Fill unknown attributes with the model's own answers, so that it does not forget them."""
        attributes = self.model.outputs.attributes
        shares = shares_of(rows, attributes).copy()
        if (asked := np.isnan(shares).any(axis=1)).any():
            answers = self.model.answers(rows["cleaned"][asked])
            own = np.column_stack([answers[name] for name in attributes.probability_columns])
            shares[asked] = np.where(np.isnan(shares[asked]), own, shares[asked])
        return rows.assign(**dict(zip(attributes.share_columns, shares.T, strict=True)))

    def copy_heads(self, network: Network, corpus: Corpus) -> None:
        """Give a new network the weights of every head, label and attribute that it shares."""
        old, new, heads = self.model.outputs, corpus.outputs, self._heads
        for before, after, source, target in zip(
            old, new, heads, network.head_weights, strict=False
        ):
            if before.judges_offence and after.judges_offence:
                pairs = _like_classes(before.labels, before.offensive_labels, after)
            else:
                pairs = _same_names(before.labels, after.labels)
            _copy(source, target, pairs, len(before.labels), len(after.labels))
        if names := _same_names(old.attributes.names, new.attributes.names):
            sizes = len(old.attributes), len(new.attributes)
            _copy(heads[-1], network.head_weights[-1], names, *sizes)

    def _network(self) -> Network:
        from keras_offmask.inference.export import restore_network

        return restore_network(self.model.folder, self.model.meta, self.model.preprocessor)


def _same_names(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    return {place: old.index(name) for place, name in enumerate(new) if name in old}


def _like_classes(labels: Sequence[str], offensive: Sequence[str], new: Output) -> dict[int, int]:
    """A new label starts as its namesake on the same side, or else as the first old one there."""

    def source(name: str) -> int:
        side = [x for x in labels if (x in offensive) == (name in new.offensive_labels)]
        return labels.index(name if name in side else side[0])

    return dict(enumerate(map(source, new.labels)))


def _copy(old: list, new: list, sources: dict[int, int], old_size: int, new_size: int) -> None:
    """Copy a head. `sources` gives the old place of each new class in its last two weights."""
    for source, target in zip(old[:-2], new[:-2], strict=True):
        target.assign(source)
    for source, target in zip(old[-2:], new[-2:], strict=True):
        before, after = _by_class(source.numpy(), old_size), _by_class(target.numpy(), new_size)
        after[..., list(sources)] = before[..., list(sources.values())]
        target.assign(after if target.shape[-1] == new_size else np.diff(after))


def _by_class(weight: np.ndarray, classes: int) -> np.ndarray:
    """A sigmoid has one unit for two classes, and the first class's is zero."""
    return weight if weight.shape[-1] == classes else np.concatenate([0 * weight, weight], axis=-1)
