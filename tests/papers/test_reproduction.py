import pytest

from keras_offmask import OffmaskError
from keras_offmask.cli import flags
from keras_offmask.cli.main import COMMANDS
from keras_offmask.papers import records, reproduction
from keras_offmask.papers.recipes import RECIPES, Recipe


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=list(RECIPES))
def test_every_recipe_is_a_command_that_names_its_corpus(recipe):
    positional, given = flags.parse(recipe.arguments.split(), COMMANDS["experiment"].flags)
    assert len(positional) == 3
    assert recipe.name.startswith(f"{given['corpus']}-{positional[1]}-")


def test_a_run_that_two_tables_share_is_made_once_and_solid_only_on_request():
    names = [recipe.name for recipe in reproduction.recipes_for(["table4", "masks"])]
    assert names.count("olid-nuli-plain") == 1
    assert not [r for r in reproduction.recipes_for([]) if "solid" in r.arguments]
    with pytest.raises(OffmaskError, match="Choose from: table4"):
        reproduction.recipes_for(["table40"])


def test_a_run_is_recorded_without_texts_and_is_not_repeated(
    command, tiny_bert, tmp_path, monkeypatch
):
    (tmp_path / "encoder").symlink_to(tiny_bert)
    (tmp_path / "data/results").mkdir(parents=True)
    monkeypatch.setattr(records, "DATA", tmp_path / "data")
    options = "--corpus=sample --encoder=encoder --epochs=1 --measure_only"
    monkeypatch.setitem(RECIPES, "toy", Recipe("toy", f"english nuli plain {options}"))

    command("reproduce", "toy")
    record = records.recorded(RECIPES["toy"])
    assert {path.name for path in record.folder.iterdir()} == set(reproduction.RECORDED_FILES)
    assert "text" not in record.predictions()

    monkeypatch.delattr(reproduction, "_carry_out")
    (record.folder / "metrics.json").unlink()
    command("reproduce", "toy")
    assert records.recorded(RECIPES["toy"]).metrics["corpus"] == "sample"
    command("reproduce", "toy", "--missing", "--out=elsewhere")
