"""From a corpus and a config to a saved model and its results."""
