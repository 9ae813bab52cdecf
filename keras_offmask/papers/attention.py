"""Heat maps of a pretrained encoder's attention under each mask."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure
from matplotlib.image import AxesImage

from keras_offmask.models.bert import BertEncoder
from keras_offmask.models.pretrained import find_encoder
from keras_offmask.papers.method import Method, framed_tokens
from keras_offmask.preprocessing.masks import MASKS


def attention_by_mask(text: str, method: Method) -> dict[str, np.ndarray]:
    """[attending token, attended token] for each mask: the mean over all layers and heads."""
    config = method.preprocessor.config
    pretrained = find_encoder(config.encoder, config.language)
    encoder = BertEncoder(pretrained.architecture, "sequence")
    encoder.load_pretrained(pretrained.folder)
    # transformers' own forward pass, so that the maps show equation 4 as BERT applies it.
    outputs = {
        mask: encoder.bert(**method.with_mask(mask)([text]), output_attentions=True)
        for mask in MASKS
    }
    return {mask: np.mean(found.attentions, axis=(0, 1, 2)) for mask, found in outputs.items()}


def heat_maps(text: str, method: Method) -> Figure:
    tokens = framed_tokens(text, method.preprocessor)[0]
    is_persian = method.preprocessor.config.language == "persian"
    if is_persian:  # A tatweel shows that a piece continues a word, and keeps its letters joined.
        tokens = [token.replace("##", "ـ") for token in tokens]
    figure = Figure((9, 8.6), layout="constrained")
    grid = figure.subplots(2, 2, squeeze=False)
    for axes, (mask, shares) in zip(
        grid.flat, attention_by_mask(text, method).items(), strict=True
    ):
        image = _heat_map(axes, shares, tokens)
        axes.set_title(mask)
        axes.xaxis.set_inverted(is_persian)
    figure.colorbar(image, ax=grid, shrink=0.6, label="Share of attention (square-root scale)")
    figure.suptitle("\n".join(method.notes), fontsize=8)
    return figure


def _heat_map(axes: Axes, shares: np.ndarray, tokens: list[str]) -> AxesImage:
    axes.set(xlabel="Attended to", ylabel="Attending")
    axes.set_xticks(range(len(tokens)), tokens, rotation=90, fontsize=9, parse_math=False)
    axes.set_yticks(range(len(tokens)), tokens, fontsize=9, parse_math=False)
    return axes.imshow(shares, cmap="Blues", norm=PowerNorm(0.5, 0, 1))
