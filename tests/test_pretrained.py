import json
import shutil

import huggingface_hub
import pytest

from keras_offmask import OffmaskError
from keras_offmask.pretrained import DEFAULT_ENCODERS, find_encoder


@pytest.fixture
def hub_without_parsbert(monkeypatch, tiny_bert):
    def snapshot_download(name, **options):
        if "parsbert" in name:
            raise ConnectionError
        return tiny_bert

    monkeypatch.setattr(huggingface_hub, "snapshot_download", snapshot_download)


@pytest.fixture
def copy(tiny_bert, tmp_path):
    return shutil.copytree(tiny_bert, tmp_path / "encoder")


def test_multilingual_bert_stands_in_for_the_default_and_says_so(hub_without_parsbert):
    encoder = find_encoder(None, "persian")
    assert encoder.name == "google-bert/bert-base-multilingual-cased"
    assert "stands in for ParsBERT" in encoder.stand_in


def test_a_named_encoder_is_never_replaced(hub_without_parsbert):
    with pytest.raises(OffmaskError, match="Cannot download"):
        find_encoder(DEFAULT_ENCODERS["persian"], "persian")


def test_a_pickled_checkpoint_is_not_accepted(copy):
    (copy / "model.safetensors").rename(copy / "pytorch_model.bin")
    with pytest.raises(OffmaskError, match=r"no model\.safetensors or tf_model\.h5"):
        find_encoder(str(copy), "english")


def test_only_the_architecture_is_taken_from_a_config(copy):
    (copy / "config.json").write_text(json.dumps({"hidden_size": 8, "auto_map": {"a": "b"}}))
    expected = {"hidden_size": 8, "max_position_embeddings": 512}
    assert find_encoder(str(copy), "english").architecture == expected


def test_another_architecture_is_refused(copy):
    (copy / "config.json").write_text(json.dumps({"model_type": "gpt2"}))
    with pytest.raises(OffmaskError, match="not a standard BERT"):
        find_encoder(str(copy), "english")
