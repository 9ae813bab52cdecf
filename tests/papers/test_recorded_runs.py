import pytest
from sklearn.metrics import confusion_matrix, f1_score, log_loss

from keras_offmask.papers.recipes import RECIPES, TABLES, USUAL_TABLES
from keras_offmask.papers.records import COMMAND, Record, published, recorded, results_folder

each_run = pytest.mark.parametrize(
    "run",
    [Record(path.parent) for path in sorted(results_folder().glob("*/metrics.json"))],
    ids=lambda run: run.folder.name,
)


def check(figures, table, labels):
    pair = table["label"], table["prediction"]
    assert figures["macro_f1"] == pytest.approx(f1_score(*pair, average="macro"))
    columns = [f"p_{label}" for label in sorted(labels)]
    loss = log_loss(table["label"], table[columns].clip(1e-7, 1 - 1e-7))
    assert figures["loss"] == pytest.approx(loss, abs=1e-3)
    if "confusion_matrix" in figures:
        assert figures["confusion_matrix"] == confusion_matrix(*pair, labels=labels).tolist()


@each_run
def test_its_figures_follow_from_its_predictions_which_hold_no_text(run):
    table, labels = run.predictions(), list(run.metrics["classes"])
    assert set(table) - {"fold", "leaks_labels"} == {
        "label",
        "prediction",
        *(f"p_{x}" for x in labels),
    }
    assert table.index.is_unique
    check(run.metrics, table, labels)
    for number, fold in enumerate(run.metrics.get("folds", []), 1):
        check(fold, table[table["fold"] == number], labels)
    if "validation" in run.metrics:
        check(run.metrics["validation"], run.predictions("validation"), labels)


@each_run
def test_it_was_made_by_its_recipe_on_the_real_corpus(run):
    arguments = RECIPES[run.folder.name].arguments
    assert (run.folder / COMMAND).read_text() == f"./run.sh {arguments}\n"
    assert f"--corpus={run.metrics['corpus']} " in arguments
    assert arguments.split()[:3] == [run.config.language, run.config.head, run.config.mask]
    assert {"seed", "versions", "processor", "seconds"} <= set(run.metrics)


@pytest.mark.parametrize("table", USUAL_TABLES)
def test_no_table_lacks_a_run(table):
    assert [recipe.name for recipe in TABLES[table] if not recorded(recipe)] == []


def test_the_published_folds_average_to_the_published_means():
    means = published("alavi-persian").groupby(["head", "mask"])["macro_f1"].mean().round(4)
    assert means["cnn2d"].to_dict() == {"plain": 0.7643, "eq6": 0.8630}
    assert means["bilstm"].to_dict() == {"plain": 0.7506, "eq6": 0.8299}
