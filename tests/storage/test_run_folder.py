import pytest

from keras_offmask import OffmaskError
from keras_offmask.storage.run_folder import in_progress, unused_name


def finish(folder, content, settings="a", overwrite=False):
    with in_progress(folder, settings, "data", overwrite) as work:
        (work / "results" / "metrics.json").write_text(content)
        return (work / "final" / "history.json").exists()


def interrupt(folder, overwrite=False):
    with pytest.raises(KeyboardInterrupt), in_progress(folder, "a", "data", overwrite) as work:
        (work / "final").mkdir()
        (work / "final" / "history.json").touch()
        raise KeyboardInterrupt


def test_a_finished_run_is_replaced_only_on_request_and_only_by_a_finished_one(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    finish(tmp_path, "first")
    with pytest.raises(OffmaskError, match="--overwrite"):
        finish(tmp_path, "second")
    interrupt(tmp_path, overwrite=True)
    assert (tmp_path / "metrics.json").read_text() == "first"
    finish(tmp_path, "third", overwrite=True)
    contents = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert contents == {"notes.txt": "mine", "metrics.json": "third"}


def test_checkpoints_serve_only_the_run_that_made_them(tmp_path):
    interrupt(tmp_path / "same")
    assert finish(tmp_path / "same", "done")
    interrupt(tmp_path / "other")
    with pytest.raises(OffmaskError, match="unfinished run with other settings"):
        finish(tmp_path / "other", "done", settings="b")
    assert not finish(tmp_path / "other", "done", settings="b", overwrite=True)


def test_two_runs_cannot_share_a_folder(tmp_path):
    with (
        in_progress(tmp_path, "a", "data", False),
        pytest.raises(OffmaskError, match="Another run"),
    ):
        finish(tmp_path, "done")


def test_the_default_folder_is_a_new_one_or_the_one_to_resume(tmp_path):
    finish(tmp_path / "run", "done")
    interrupt(tmp_path / "run-2")
    assert unused_name(tmp_path / "run", "a").name == "run-2"
    assert unused_name(tmp_path / "run", "b").name == "run-3"


def test_a_run_may_write_beside_files_with_the_usual_names_of_a_data_set(tmp_path):
    files = [tmp_path / f"{name}.csv" for name in ("train", "validation", "dev", "test")]
    for file in files:
        file.write_text("mine")
    with in_progress(tmp_path, "a", "data", overwrite=False) as work:
        (work / "results" / "config.json").touch()
    assert {file.read_text() for file in files} == {"mine"}
