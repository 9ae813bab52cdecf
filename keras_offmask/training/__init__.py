"""From a corpus to a saved model and its report. Start reading at `run.py`."""
