"""On a local cluster, whose executors are processes of their own."""

import os
import shutil
import sys
from pathlib import Path

import pandas as pd
import psutil
import pyarrow as pa
import pytest
from pyspark.sql import SparkSession
from pyspark.sql.functions import arrow_udf

import keras_offmask
from keras_offmask import OffmaskError
from keras_offmask.serving.spark import with_predictions
from tests.helpers.tiny_bert import levelled_comments

pytestmark = pytest.mark.skipif(not shutil.which("java"), reason="needs Java")

TEXTS = [*levelled_comments(120, seed=1)[0], None, "", "تو احمق"]
SETTINGS = {
    "spark.driver.host": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.sql.execution.arrow.maxRecordsPerBatch": "10",
}


@pytest.fixture(scope="module")
def spark():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        builder = SparkSession.builder.master("local-cluster[2,1,1024]").config(map=SETTINGS)
        with builder.getOrCreate() as session:
            yield session


@pytest.fixture(scope="module")
def frame(spark):
    rows = [(number, text, "old") for number, text in enumerate(TEXTS)]
    return spark.createDataFrame(rows, "id long, `the.text` string, Prediction string").repartition(
        4
    )


def assert_equals_local_scoring(scored, model):
    table = pd.DataFrame(scored.collect(), columns=scored.columns).set_index("id").sort_index()
    expected = keras_offmask.load(model).predict(TEXTS)
    assert list(table) == ["the.text", "input_Prediction", *expected]
    pd.testing.assert_frame_equal(
        table[list(expected)], expected, check_dtype=False, check_names=False, atol=1e-5
    )


def test_the_ready_models_add_their_attributes_and_the_language(frame):
    assert_equals_local_scoring(with_predictions(frame, "ready", "the.text"), "ready")


def test_predictions_equal_local_ones_from_a_model_that_executors_cannot_see(
    frame, joint, tmp_path
):
    @arrow_udf("array<long>")
    def worker_and_loads(ids: pa.Array) -> pa.Array:
        from keras_offmask.serving.spark import _loaded

        return pa.array([[os.getpid(), _loaded.cache_info().misses]] * len(ids))

    def loads_by_worker():
        return dict(row[0] for row in frame.select(worker_and_loads("id")).collect())

    before = loads_by_worker()  # Other tests' models stay loaded in the workers.
    model = shutil.copytree(joint / "model", tmp_path / "model")
    scored = with_predictions(frame, model, "the.text")
    shutil.rmtree(model)
    assert_equals_local_scoring(scored, joint)
    assert max(loads - before.get(pid, 0) for pid, loads in loads_by_worker().items()) == 1


def test_an_executor_that_is_killed_midway_costs_no_row(frame, joint, tmp_path):
    killed = str(tmp_path / "killed")

    def kill_once(batches):
        for batch in batches:
            yield batch
            try:
                Path(killed).touch(exist_ok=False)
            except FileExistsError:
                continue
            executor = next(p for p in psutil.Process().parents() if p.name() == "java")
            assert any("ExecutorBackend" in part for part in executor.cmdline())
            Path(killed).write_text(str(executor.pid))
            executor.kill()
            os._exit(1)

    scored = with_predictions(frame, joint, "the.text")
    scored = scored.withColumnRenamed("the.text", "t")
    passed = scored.mapInArrow(kill_once, scored.schema).withColumnRenamed("t", "the.text")
    assert_equals_local_scoring(passed, joint)
    assert not psutil.pid_exists(int(Path(killed).read_text()))


def test_a_missing_column_is_refused_on_the_driver(frame, joint):
    with pytest.raises(OffmaskError, match="no column 'body'"):
        with_predictions(frame, joint, "body")
