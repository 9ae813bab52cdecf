"""Cleaned text to the encoder's tokens, and to the terms that token scores are kept for."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from sys import intern
from typing import Any, NamedTuple

import regex
import tokenizers

from keras_offmask.support.grouping import grouped

SCORE_UNITS = ("token", "word", "ngram")
# A tokenizer of whole words gives them the ids that follow these.
SPECIAL_WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
# XLM-R's ordinary vocabulary holds these too.
TYPED_SPECIAL_TOKEN = re.compile(r"<(?=(?:/?s|pad|unk|mask)>)")
# In a script without spaces, a whole sentence would otherwise be one word with one score.
MOST_PIECES = 8
# Waking the tokenizer's threads takes longer than a few words do.
FEWEST_FOR_THREADS = 64
# Texts in any script borrow Latin words, so this many Latin tokens are always kept.
MOST_BORROWED = 8000


class Tokens(NamedTuple):
    """A whole text without [CLS] and [SEP]. Term `i` covers the next `widths[i]` ids."""

    ids: list[int]
    terms: list[str]
    widths: list[int]


class Tokenizer:
    def __init__(self, source: Path | Sequence[str]) -> None:
        """Read the tokenizer of an encoder's folder or a saved model's, or make one for words."""
        self._adopt(_read(source) if isinstance(source, Path) else _whole_words(source))

    def _adopt(self, backend: tokenizers.Tokenizer) -> None:
        self._backend = backend
        self._backend.no_padding()
        self._backend.no_truncation()
        # A "[SEP]" or "[PAD]" that someone typed is text like any other.
        self._backend.encode_special_tokens = True
        self.cls_id, self.sep_id = self._backend.encode("").ids
        id_of = self._backend.token_to_id
        self.pad_id = id_of("[PAD]") or id_of("<pad>") or 0
        self.unknown_id = id_of("[UNK]") or id_of("<unk>") or self.sep_id
        # Byte-level BPE makes a space part of the next token, so it must see whole texts.
        self.splits_at_spaces = not isinstance(backend.model, tokenizers.models.BPE)
        self.vocabulary_size = self._backend.get_vocab_size()
        added = self._backend.get_added_tokens_decoder().values()
        self.special_tokens = {token.content for token in added if token.special}

    def __call__(self, cleaned: Sequence[str], unit: str = "token") -> list[Tokens]:
        cleaned = [TYPED_SPECIAL_TOKEN.sub("< ", x) if "<" in x else x for x in cleaned]
        if len(cleaned) < FEWEST_FOR_THREADS:
            encodings = [self._backend.encode(text, add_special_tokens=False) for text in cleaned]
        else:
            encodings = self._backend.encode_batch(cleaned, add_special_tokens=False)
        return [self._tokens(*pair, unit) for pair in zip(encodings, cleaned, strict=True)]

    def _tokens(self, encoding: tokenizers.Encoding, text: str, unit: str) -> Tokens:
        if unit == "token":
            return Tokens(encoding.ids, encoding.tokens, [1] * len(encoding))
        return _by_word(encoding) if unit == "word" else _as_typed(encoding, text)

    def keep_only(
        self, script: str, texts: Sequence[str], clean: Callable[[str], str] = str
    ) -> list[int] | None:
        """Drop the tokens of other scripts that none of `texts` has. Return the rest's old ids.

        Tokens also go if `clean` removes one of their letters or digits, as no text can have them.

        Return None, and change nothing, for a kind of vocabulary whose tokens depend on each other.
        """
        stored = json.loads(self._backend.to_str())
        if stored["model"].get("type") not in ("WordPiece", "Unigram"):
            return None
        tokens = [self._backend.id_to_token(place) for place in range(self.vocabulary_size)]
        is_foreign = regex.compile(rf"(?!{script})\p{{L}}", regex.VERSION1).search
        is_borrowed = regex.compile("[#▁]*[a-zA-Z]+").fullmatch
        kept = {place for place, token in enumerate(tokens) if not is_foreign(token)}
        signs = {sign for place in kept for sign in tokens[place] if sign.isalnum()}
        removed = {sign for sign in signs if sign not in clean(f"x{sign}x")}
        kept = {place for place in kept if removed.isdisjoint(tokens[place])}
        # Vocabularies list the commonest tokens first.
        kept.update([place for place, x in enumerate(tokens) if is_borrowed(x)][:MOST_BORROWED])
        kept.update(token["id"] for token in stored["added_tokens"])
        kept.update(place for chunk in grouped(texts) for text in self(chunk) for place in text.ids)
        old_ids = sorted(kept)
        new_id = {old: new for new, old in enumerate(old_ids)}

        model = stored["model"]
        if model["type"] == "WordPiece":
            model["vocab"] = {tokens[old]: new for old, new in new_id.items()}
        else:
            model["vocab"] = [model["vocab"][old] for old in old_ids if old < len(model["vocab"])]
            model["unk_id"] = new_id.get(model["unk_id"])
        for token in stored["added_tokens"]:
            token["id"] = new_id[token["id"]]
        backend = tokenizers.Tokenizer.from_str(json.dumps(stored | {"post_processor": None}))
        frame = [(tokens[old], new_id[old]) for old in (self.sep_id, self.cls_id)]
        backend.post_processor = tokenizers.processors.BertProcessing(*frame)
        self._adopt(backend)
        return old_ids

    def save(self, folder: Path) -> None:
        self._backend.save(str(folder / "tokenizer.json"), pretty=False)


def _by_word(encoding: tokenizers.Encoding) -> Tokens:
    """Words as the vocabulary spells them. Saved scores are keyed by this spelling."""
    words = _grouped_by_word(encoding, encoding.tokens)
    terms = ["".join(token.removeprefix("##") for token in word) for word in words]
    return Tokens(encoding.ids, terms, [len(word) for word in words])


def _as_typed(encoding: tokenizers.Encoding, text: str) -> Tokens:
    """Words as the text spells them, in lower case, even those that the vocabulary cannot."""
    ids, offsets = encoding.ids, encoding.offsets
    if 0 < len(ids) <= MOST_PIECES and encoding.token_to_word(len(ids) - 1) == 0:  # One word.
        return Tokens(ids, [text[offsets[0][0] : offsets[-1][1]].strip().lower()], [len(ids)])
    words = [
        word[start : start + MOST_PIECES]
        for word in _grouped_by_word(encoding, offsets)
        for start in range(0, len(word), MOST_PIECES)
    ]
    terms = [text[word[0][0] : word[-1][1]].strip().lower() for word in words]
    return Tokens(encoding.ids, terms, [len(word) for word in words])


def _grouped_by_word(encoding: tokenizers.Encoding, parts: list[Any]) -> list[list[Any]]:
    pieces = zip(encoding.word_ids, parts, strict=True)
    return [[part for _, part in word] for _, word in groupby(pieces, lambda piece: piece[0])]


def split_words(cleaned: Sequence[str]) -> list[list[str]]:
    """Each text's words and signs, as a tokenizer of whole words will look them up."""
    backend = _whole_words([])
    lowered = map(backend.normalizer.normalize_str, cleaned)
    return [
        [intern(word) for word, _ in backend.pre_tokenizer.pre_tokenize_str(text)]
        for text in lowered
    ]


def _whole_words(words: Sequence[str]) -> tokenizers.Tokenizer:
    ids = {word: place for place, word in enumerate([*SPECIAL_WORDS, *words])}
    backend = tokenizers.Tokenizer(tokenizers.models.WordLevel(ids, "[UNK]"))
    backend.normalizer = tokenizers.normalizers.Lowercase()
    backend.pre_tokenizer = tokenizers.pre_tokenizers.BertPreTokenizer()
    frame = [(name, ids[name]) for name in ("[SEP]", "[CLS]")]
    backend.post_processor = tokenizers.processors.BertProcessing(*frame)
    backend.add_special_tokens(SPECIAL_WORDS)
    return backend


def _byte_pairs(folder: Path) -> tokenizers.Tokenizer:
    """RoBERTa's tokenizer, from the two files that it was first published as."""
    pairs = tokenizers.ByteLevelBPETokenizer(str(folder / "vocab.json"), str(folder / "merges.txt"))
    pairs.add_special_tokens(["<s>", "<pad>", "</s>", "<unk>", "<mask>"])
    backend = tokenizers.Tokenizer.from_str(pairs.to_str())
    frame = [(name, backend.token_to_id(name)) for name in ("</s>", "<s>")]
    backend.post_processor = tokenizers.processors.RobertaProcessing(*frame, add_prefix_space=False)
    return backend


def _read(folder: Path) -> tokenizers.Tokenizer:
    if (folder / "tokenizer.json").exists():
        return tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
    if not (folder / "vocab.txt").exists():
        return _byte_pairs(folder)
    settings_file = folder / "tokenizer_config.json"
    settings = json.loads(settings_file.read_bytes()) if settings_file.exists() else {}
    word_pieces = tokenizers.BertWordPieceTokenizer(
        tokenizers.models.WordPiece.read_file(str(folder / "vocab.txt")),
        lowercase=settings.get("do_lower_case", True),
        strip_accents=settings.get("strip_accents"),
        handle_chinese_chars=settings.get("tokenize_chinese_chars", True),
    )
    return tokenizers.Tokenizer.from_str(word_pieces.to_str())
