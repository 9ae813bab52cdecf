"""Cleaned text to the encoder's tokens, and to the terms that token scores are kept for."""

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import tokenizers

SCORE_UNITS = ("token", "word")


class Tokens(NamedTuple):
    """A whole text without [CLS] and [SEP]. Term `i` covers the next `widths[i]` ids."""

    ids: list[int]
    terms: list[str]
    widths: list[int] | int


class Tokenizer:
    def __init__(self, folder: Path) -> None:
        """Read the tokenizer of an encoder's folder, or of a saved model's."""
        self._backend = _read(folder)
        self._backend.no_padding()
        self._backend.no_truncation()
        # A "[SEP]" or "[PAD]" that someone typed is text like any other.
        self._backend.encode_special_tokens = True
        self.cls_id, self.sep_id = self._backend.encode("").ids
        self.pad_id = self._backend.token_to_id("[PAD]") or self._backend.token_to_id("<pad>") or 0
        self.vocabulary_size = self._backend.get_vocab_size()
        added = self._backend.get_added_tokens_decoder().values()
        self.special_tokens = {token.content for token in added if token.special}

    def __call__(self, cleaned: Sequence[str], unit: str = "token") -> list[Tokens]:
        encodings = self._backend.encode_batch(list(cleaned), add_special_tokens=False)
        if unit == "token":
            return [Tokens(encoding.ids, encoding.tokens, 1) for encoding in encodings]
        return [_by_word(encoding) for encoding in encodings]

    def save(self, folder: Path) -> None:
        self._backend.save(str(folder / "tokenizer.json"), pretty=False)


def _by_word(encoding: tokenizers.Encoding) -> Tokens:
    pieces = zip(encoding.word_ids, encoding.tokens, strict=True)
    words = [[token for _, token in word] for _, word in groupby(pieces, lambda piece: piece[0])]
    terms = ["".join(token.removeprefix("##") for token in word) for word in words]
    return Tokens(encoding.ids, terms, [len(word) for word in words])


def _read(folder: Path) -> tokenizers.Tokenizer:
    if (folder / "tokenizer.json").exists():
        return tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
    settings_file = folder / "tokenizer_config.json"
    settings = json.loads(settings_file.read_bytes()) if settings_file.exists() else {}
    word_pieces = tokenizers.BertWordPieceTokenizer(
        tokenizers.models.WordPiece.read_file(str(folder / "vocab.txt")),
        lowercase=settings.get("do_lower_case", True),
        strip_accents=settings.get("strip_accents"),
        handle_chinese_chars=settings.get("tokenize_chinese_chars", True),
    )
    return tokenizers.Tokenizer.from_str(word_pieces.to_str())
