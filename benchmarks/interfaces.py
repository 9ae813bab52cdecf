"""The same tweets through the interfaces that the other suites do not time."""

import os
import subprocess
import sys
import time
from statistics import median

from benchmarks.against_rival import traffic
from benchmarks.race import RunOf, Table
from keras_offmask import load

TEXTS, EXPLAINED = 5000, 200


def others(run_of: RunOf) -> Table:
    run = run_of("english")
    texts = [" ".join(text.split()) for text in traffic(("english", "short"), 0.1, TEXTS, seed=0)]
    model = load(run)
    model.warm_up()
    command = [sys.executable, "-m", "keras_offmask", "predict", str(run)]
    lines = "\n".join(texts).encode()
    jobs = {
        "A list in Python": lambda: model.predict(texts),
        "Standard input, with the start of the process": lambda: subprocess.run(
            command, input=lines, capture_output=True, check=True
        ),
    }
    for name, job in jobs.items():
        yield {"Interface": name, "Texts/s": round(TEXTS / _seconds(job))}
    waits = [_seconds(lambda text=text: model.explain(text)) for text in texts[:EXPLAINED]]
    yield {"Interface": "explain, the median text", "Texts/s": round(1 / median(waits))}
    yield {"Interface": "Spark, local[*], a second job", "Texts/s": round(_spark_rate(run, texts))}


def _spark_rate(run, texts: list[str]) -> float:
    from pyspark.sql import SparkSession

    from keras_offmask.serving.spark import with_predictions

    os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
    builder = SparkSession.builder.config("spark.ui.enabled", "false")
    with builder.config("spark.driver.host", "127.0.0.1").getOrCreate() as spark:

        def count_flagged(part: list[str]) -> None:
            frame = spark.createDataFrame([(text,) for text in part], ["text"])
            with_predictions(frame, run).where("prediction = 'OFF'").count()

        count_flagged(texts[:1000])
        return len(texts[1000:]) / _seconds(lambda: count_flagged(texts[1000:]))


def _seconds(job) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started
