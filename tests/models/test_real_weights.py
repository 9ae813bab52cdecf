"""Checks on pretrained encoders from the Hub. They skip where those cannot be downloaded."""

import io

import numpy as np
import pandas as pd
import pytest

from keras_offmask import Config, OffmaskError, Preprocessor, TokenScores
from keras_offmask.cli.main import dispatch
from keras_offmask.corpora.downloads import data_folder
from keras_offmask.corpora.public import read_corpus
from keras_offmask.languages import LANGUAGES
from keras_offmask.models.bert import BertEncoder
from keras_offmask.models.pretrained import find_encoder
from keras_offmask.preprocessing.tokenizer import Tokenizer

TABLE_3 = {
    "idiots": 0.8843,
    "sucks": 0.8352,
    "filthy": 0.8316,
    "pig": 0.8044,
    "cows": 0.8043,
    "stubborn": 0.6292,
    "devil": 0.6225,
    "disabilities": 0.4464,
    "airport": 0.2489,
}


def downloaded(name):
    try:
        return find_encoder(name, "english")
    except OffmaskError as error:
        pytest.skip(str(error))


def test_a_real_encoder_puts_sentences_of_like_meaning_together():
    pretrained = downloaded("sentence-transformers/all-MiniLM-L6-v2")
    encoder = BertEncoder(pretrained.architecture, "sequence")
    encoder.load_pretrained(pretrained.folder)
    preprocessor = Preprocessor(Config(), Tokenizer(pretrained.folder), TokenScores({}))
    inputs = preprocessor(["You are an idiot", "What a stupid fool", "Trains leave at noon"])
    vectors = encoder([inputs["input_ids"], inputs["attention_mask"]]).numpy().mean(axis=1)
    similarity = np.corrcoef(vectors)
    assert similarity[0, 1] > similarity[0, 2] + 0.3


def test_table_3_comes_out_of_the_corpora(capsys):
    if not all(any((data_folder() / name).glob("*")) for name in ("olid", "hateval", "trac1")):
        pytest.skip("needs the corpora in OFFMASK_DATA")
    downloaded(None)
    dispatch(["scores", "english", *TABLE_3])
    scores = pd.read_csv(io.StringIO(capsys.readouterr().out), index_col="token")["score"]
    assert scores.to_dict() == pytest.approx(TABLE_3, abs=0.02)


def test_roberta_gives_the_states_of_transformers_own_class():
    from safetensors.numpy import load_file
    from transformers import RobertaConfig, TFRobertaForMaskedLM
    from transformers.modeling_tf_pytorch_utils import load_pytorch_state_dict_in_tf2_model

    pretrained = downloaded("FacebookAI/roberta-base")
    encoder = BertEncoder(pretrained.architecture | {"num_hidden_layers": 2}, "sequence")
    encoder.load_pretrained(pretrained.folder)
    config = RobertaConfig.from_pretrained(pretrained.folder, num_hidden_layers=2)
    theirs = TFRobertaForMaskedLM(config)
    theirs.build_in_name_scope()
    weights = load_file(pretrained.folder / "model.safetensors")
    load_pytorch_state_dict_in_tf2_model(theirs, weights, tf_inputs={}, allow_missing_keys=True)

    tokenizer = Tokenizer(pretrained.folder)
    assert tokenizer(["What an Unfunny café"], "ngram")[0].terms == [
        "what",
        "an",
        "unfunny",
        "café",
    ]
    inputs = Preprocessor(Config(), tokenizer, TokenScores({}))(["You are an idiot", "Hello"])
    ours = encoder([inputs["input_ids"], inputs["attention_mask"]]).numpy()
    is_real = inputs["attention_mask"] > 0
    np.testing.assert_allclose(
        ours[is_real], theirs.roberta(**inputs)[0].numpy()[is_real], atol=1e-3
    )


@pytest.mark.parametrize("language", ["english", "persian"])
def test_a_cut_vocabulary_read_word_by_word_gives_the_real_tokenizers_tokens(language):
    folder = downloaded(LANGUAGES[language].presets["fast"]["encoder"]).folder
    whole, cut = Tokenizer(folder), Tokenizer(folder)
    old_ids = np.array(cut.keep_only(LANGUAGES[language].script, []))
    assert len(old_ids) < 32_000
    preprocessor = Preprocessor(Config(language), cut, TokenScores({}))
    texts = read_corpus("sample", language).train["text"].tolist()
    expected = whole([preprocessor.clean(text) for text in texts])
    assert [old_ids[x["id"]].tolist() for x in preprocessor.read(texts)] == [
        x.ids for x in expected
    ]
