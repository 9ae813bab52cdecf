import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from keras_offmask.corpora import downloads
from keras_offmask.corpora.downloads import SOURCES, PublishedFiles
from keras_offmask.corpora.public import default_corpus, read_corpus
from keras_offmask.errors import OffmaskError, Unavailable

CONTENT = b"published"


class QuietHandler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.failures:
            self.send_error(self.server.failures.pop())
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    published = tmp_path / "host/owner/repo/abc123/files/toy.txt"
    published.parent.mkdir(parents=True)
    published.write_bytes(CONTENT)
    hashes = {"toy.txt": hashlib.sha256(CONTENT).hexdigest()}
    monkeypatch.setitem(
        SOURCES, "toy", PublishedFiles("owner/repo", "abc123", hashes, folder="files")
    )
    monkeypatch.setenv("OFFMASK_DATA", str(tmp_path / "data"))
    monkeypatch.setattr("keras_offmask.support.retries.FIRST_WAIT_SECONDS", 0)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=tmp_path / "host")) as server:
        monkeypatch.setattr(downloads, "HOST", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        server.published, server.failures = published, []
        yield server
        server.shutdown()


def test_a_file_is_downloaded_once_with_progress_on_stderr(server, tmp_path, capsys):
    path = downloads.fetch("toy", "toy.txt")
    assert (path, path.read_bytes()) == (tmp_path / "data/toy/toy.txt", CONTENT)
    output = capsys.readouterr()
    assert output.out == "" and "100%" in output.err
    server.published.unlink()
    assert downloads.fetch("toy", "toy.txt") == path


def test_a_download_with_the_wrong_hash_is_discarded(server, tmp_path):
    server.published.write_bytes(b"<html>Sign in</html>")
    with pytest.raises(OffmaskError, match="SHA-256 differs") as raised:
        downloads.fetch("toy", "toy.txt")
    assert not isinstance(raised.value, Unavailable)
    assert list((tmp_path / "data/toy").iterdir()) == []


def test_a_changed_file_is_neither_overwritten_nor_replaced_by_the_sample(tmp_path):
    path = tmp_path / "data/olid/olid-training-v1.0.tsv"
    path.parent.mkdir(parents=True)
    path.write_text("edited")
    with pytest.raises(OffmaskError, match="SHA-256 differs"):
        default_corpus("english")
    assert path.read_text() == "edited"


def test_a_refused_connection_names_the_address_and_the_folder(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(Unavailable, match=r"abc123/files/toy\.txt: there is no connection.*toy\.$"):
        downloads.fetch("toy", "toy.txt")


def test_a_data_folder_that_cannot_be_made_names_the_variable(tmp_path):
    (tmp_path / "data").write_text("a file")
    with pytest.raises(Unavailable, match="Set OFFMASK_DATA"):
        downloads.fetch("toy", "toy.txt")


@pytest.mark.parametrize(("language", "name"), [("english", "olid"), ("persian", "parsoffensive")])
def test_the_sample_stands_in_for_a_default_but_not_for_a_named_corpus(language, name):
    corpus = default_corpus(language)
    assert corpus.name == "sample" and f"stands in for {name}" in corpus.stand_in.fact
    with pytest.raises(Unavailable):
        read_corpus(name)


def test_an_archived_corpus_says_how_to_unpack_it():
    with pytest.raises(Unavailable, match=r"'Pars-OFF Dataset\.rar'.*unrar.*pars_off\.$"):
        read_corpus("pars_off")


def test_a_busy_server_is_asked_again_and_never_leads_to_a_stand_in(server):
    server.failures += [429, 503]
    assert downloads.fetch("toy", "toy.txt").read_bytes() == CONTENT
    server.failures += [429] * 9
    with pytest.raises(OffmaskError, match="answered 429 Too Many Requests"):
        default_corpus("english")
