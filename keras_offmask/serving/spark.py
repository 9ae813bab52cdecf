"""Adds a model's predictions to a PySpark DataFrame."""

import hashlib
import tempfile
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pyarrow as pa
from pyspark import SparkContext, SparkFiles, TaskContext
from pyspark.sql import Column, DataFrame, functions, types
from pyspark.sql.pandas.types import to_arrow_schema

from keras_offmask.errors import OffmaskError
from keras_offmask.inference.classifier import Classifier
from keras_offmask.inference.group import ModelGroup
from keras_offmask.inference.model import Model
from keras_offmask.inference.ready import load
from keras_offmask.storage.model_folder import META, members_of, open_model
from keras_offmask.tables.columns import choose_column, rename_clashing_columns


def with_predictions(
    frame: DataFrame,
    model: str | Path = "ready",
    text_column: str | None = None,
    *,
    full_precision: bool = False,
) -> DataFrame:
    """Return `frame` with the columns of `Classifier.predict` after its own.

    The model is sent to the executors, which need this package installed.
    """
    local = load(model, full_precision=full_precision)
    place = frame.columns.index(_text_column(frame, text_column))
    schema = types.StructType(
        [
            types.StructField(name, types.StringType() if x.dtype == object else types.DoubleType())
            for name, x in local.answers([]).items()
        ]
    )
    folder = local.folder
    contents = [folder, *(path.read_bytes() for path in sorted(folder.rglob(META)))]
    version = hashlib.sha256(str(contents).encode()).hexdigest()[:16]
    archive = _shipped(frame.sparkSession.sparkContext, folder, version)

    def predict(batches: Iterator[pa.Array]) -> Iterator[pa.Array]:
        classifier = _loaded(archive, full_precision)
        for texts in batches:
            table = classifier.predict(texts.to_pylist())
            batch = pa.RecordBatch.from_pandas(table, to_arrow_schema(schema), preserve_index=False)
            yield batch.to_struct_array()

    # Spark ignores letter case in names, and reads a dot in one as a path.
    frame = frame.toDF(
        *rename_clashing_columns(frame.columns, [*schema.names, "_scored"], str.lower)
    )
    texts = _column(frame.columns[place]).cast("string")
    scored = frame.withColumn("_scored", functions.arrow_udf(predict, schema)(texts))  # type: ignore[call-overload]
    return scored.select("*", "_scored.*").drop("_scored")


def _text_column(frame: DataFrame, wanted: str | None) -> str:
    name = choose_column(frame.columns, "text", wanted, "The DataFrame")
    if name not in frame.columns or frame.columns.count(name) > 1:
        raise OffmaskError(f"The DataFrame has more than one column {name!r}. Rename one.")
    return name


def _column(name: str) -> Column:
    return functions.col("`" + name.replace("`", "``") + "`")


@cache
def _staging() -> tempfile.TemporaryDirectory:
    # Kept until the program ends, as an executor that starts later fetches from it too.
    return tempfile.TemporaryDirectory(prefix="keras-offmask-")


@cache
def _shipped(context: SparkContext, folder: Path, version: str) -> str:
    path = Path(_staging().name, f"model-{version}.zip")
    # Uncompressed: weights barely shrink, and would take a minute to.
    with zipfile.ZipFile(path, "w", strict_timestamps=False) as archive:
        for file in folder.rglob("*"):
            archive.write(file, file.relative_to(folder))
    context.addArchive(str(path))
    return path.name


@cache
def _loaded(archive: str, full_precision: bool) -> Model:
    """Once in each Python worker, on the cores that Spark gives a task."""
    task, folder = TaskContext.get(), SparkFiles.get(archive)
    options = full_precision, task.cpus() if task else 0
    if members_of(folder):
        return ModelGroup(folder, *options)
    return Classifier(*open_model(folder), *options)
