"""Metrics with intervals, plots, and the HTML report."""
