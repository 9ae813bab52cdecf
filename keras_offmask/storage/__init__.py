"""What stays on disk: a model's folder and a run's folder."""
