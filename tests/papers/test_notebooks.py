import json
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from keras_offmask.corpora.downloads import data_folder
from keras_offmask.corpora.public import read_corpus

FOLDER = Path(__file__).parents[2] / "notebooks"
each_notebook = pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*.ipynb")), ids=lambda p: p.stem
)

WITHOUT_DOWNLOADS = """
from dataclasses import replace
from keras_offmask.corpora import downloads
from keras_offmask.languages import LANGUAGES
downloads.HOST = "http://127.0.0.1:1"
for name in LANGUAGES:
    LANGUAGES[name] = replace(LANGUAGES[name], encoder={encoder!r})
"""


@each_notebook
def test_it_runs_from_top_to_bottom_without_the_corpora(path, tiny_bert, tmp_path, monkeypatch):
    monkeypatch.setenv("OFFMASK_DATA", str(tmp_path / "no data"))
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if "parameters" in cell.metadata.get("tags", []):
            cell.source += f"\nENCODER = {str(tiny_bert)!r}\nSHOW_TEXTS = True"
    setup = nbformat.v4.new_code_cell(WITHOUT_DOWNLOADS.format(encoder=str(tiny_bert)))
    notebook.cells.insert(0, setup)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()

    # A display that fails is only reported, and does not stop a notebook.
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.output_type == "error"]
    assert any("text/html" in output.get("data", {}) for output in outputs)


@each_notebook
def test_it_is_saved_with_outputs_that_name_no_machine_and_is_in_the_index(path):
    cells = [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    assert not [x for cell in cells for x in cell.outputs if x.output_type == "error"]
    assert not re.search(r"site-packages|/tmp/|/home/|/root/|SHOW_TEXTS = True", _saved_text(path))
    assert f"({path.name})" in (FOLDER / "README.md").read_text()


@pytest.mark.parametrize("name", ["olid", "offenseval2020", "parsoffensive", "hateval", "trac1"])
def test_no_saved_output_quotes_a_corpus(name):
    if not any((data_folder() / name.replace("2020", "2020_en")).glob("*")):
        pytest.skip(f"{name} is not in the data folder")
    texts = read_corpus(name).rows["text"]
    saved = set(_phrases(" ".join(map(_saved_text, FOLDER.glob("*.ipynb")))))
    assert not [text for text in texts if saved.intersection(_phrases(text))]


def _saved_text(path):
    return re.sub(
        r'"image/png": "[^"]*"', "", json.dumps(json.loads(path.read_bytes()), ensure_ascii=False)
    )


def _phrases(text, length=8):
    words = re.findall(r"[^\W\d]+", text)
    return [tuple(words[start : start + length]) for start in range(len(words) - length + 1)]
