"""Intervals, baselines, plots and the report."""
