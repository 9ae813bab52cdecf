import hashlib
import json
import re
import shutil
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub.constants
import huggingface_hub.hf_api
import pytest

from keras_offmask import OffmaskError
from keras_offmask.languages import LANGUAGES
from keras_offmask.models.pretrained import REVISIONS, find_encoder
from keras_offmask.preprocessing.tokenizer import Tokenizer
from keras_offmask.support import retries

COMMIT = "c0ffee" * 6 + "1234"


class Hub(BaseHTTPRequestHandler):
    """Serves the tiny BERT under any name but ParsBERT's, after the server's `failures`."""

    def do_GET(self):
        server = self.server
        server.paths.append(self.path)
        failure = server.failures.pop() if server.failures else 404 * ("parsbert" in self.path)
        if failure == "stall":
            return time.sleep(0.5)
        if server.is_gated and not self.path.startswith("/api/"):
            self.send_response(401)
            self.send_header("X-Error-Code", "GatedRepo")
            return self.end_headers()
        if failure:
            return self.send_error(failure)
        if self.path.startswith("/api/"):
            files = [{"rfilename": path.name} for path in server.folder.iterdir()]
            body = json.dumps({"id": "a/b", "siblings": files}).encode()
        else:
            body = (server.folder / self.path.rpartition("/")[2]).read_bytes()
        self.send_response(200)
        self.send_header("X-Repo-Commit", (re.findall("[0-9a-f]{40}", self.path) or [COMMIT])[0])
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body * (self.command == "GET"))

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tiny_bert, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.folder, server.failures, server.paths = tiny_bert, [], []
        server.is_gated = False
        url = f"http://127.0.0.1:{server.server_port}"
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr("huggingface_hub.file_download.HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr(huggingface_hub.hf_api.api, "endpoint", url)
        monkeypatch.setattr(retries, "FIRST_WAIT_SECONDS", 0)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def copy(tiny_bert, tmp_path):
    return shutil.copytree(tiny_bert, tmp_path / "encoder")


def test_multilingual_bert_stands_in_for_the_default_and_says_so(hub):
    encoder = find_encoder(None, "persian")
    assert encoder.name == "google-bert/bert-base-multilingual-cased"
    assert "stands in for ParsBERT" in encoder.stand_in.fact


def test_a_named_encoder_is_never_replaced(hub):
    with pytest.raises(OffmaskError, match=r"Cannot download.*404 Not Found"):
        find_encoder(LANGUAGES["persian"].encoder, "persian")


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


@pytest.mark.parametrize("cause", ["not a standard BERT", "is a pickle", "set HF_TOKEN"])
def test_an_encoder_that_will_not_do_is_refused_before_its_weights_download(hub, copy, cause):
    hub.folder, hub.is_gated = copy, "TOKEN" in cause
    if "pickle" in cause:
        (copy / "model.safetensors").rename(copy / "pytorch_model.bin")
    if "BERT" in cause:
        (copy / "config.json").write_text(json.dumps({"model_type": "gpt2"}))
    with pytest.raises(OffmaskError, match=cause):
        find_encoder("a/b", "english")
    assert not [path for path in hub.paths if path.endswith((".safetensors", ".bin"))]


def test_a_roberta_tokenizer_loads_from_its_two_files(copy):
    (copy / "vocab.txt").unlink()
    tokens = ["<s>", "<pad>", "</s>", "<unk>", "a", "b", "Ġ", "ab", "Ġab", "<mask>"]
    (copy / "vocab.json").write_text(json.dumps({token: n for n, token in enumerate(tokens)}))
    with pytest.raises(OffmaskError, match=r"no merges\.txt"):
        find_encoder(str(copy), "english")
    (copy / "merges.txt").write_text("#version: 0.2\na b\nĠ ab\n", encoding="utf-8")
    tokenizer = Tokenizer(find_encoder(str(copy), "english").folder)
    assert tokenizer(["ab ab a"])[0].ids == [7, 8, 6, 4]
    assert (tokenizer.cls_id, tokenizer.pad_id, tokenizer.sep_id) == (0, 1, 2)


def test_an_unused_gpu_is_pointed_out(monkeypatch, tmp_path):
    from keras_offmask.models import backend

    monkeypatch.setattr(backend, "GPUS", 0)
    monkeypatch.setattr(backend, "NVIDIA_GPUS", tmp_path)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    assert backend.training_device() == "Training on the processor."
    (tmp_path / "0000:01:00.0").mkdir()
    assert ".[cuda]" in backend.training_device()


@pytest.mark.parametrize(("failure", "cause"), [(429, "answered 429"), ("stall", "stalled")])
def test_a_busy_hub_is_asked_again_and_never_leads_to_a_stand_in(hub, monkeypatch, failure, cause):
    monkeypatch.setattr(retries, "READ_SECONDS", 0.3)
    hub.failures += [failure] * retries.ATTEMPTS
    with pytest.raises(OffmaskError, match=f"parsbert.*{cause}"):
        find_encoder(None, "persian")
    hub.failures += [failure]
    assert find_encoder("a/b", "english").revision == COMMIT


@pytest.mark.parametrize("name", ["a/b", LANGUAGES["english"].encoder])
def test_a_cached_encoder_needs_no_hub_and_a_known_one_is_pinned(hub, name):
    downloaded = find_encoder(name, "english")
    assert downloaded.revision == REVISIONS.get(name, COMMIT)
    hub.paths.clear()
    assert find_encoder(name, "english") == downloaded
    assert hub.paths == []
