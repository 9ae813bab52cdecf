"""Scoring over HTTP and in Spark. Each needs its extra: `serve` or `spark`."""
