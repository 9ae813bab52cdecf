"""The recipes of the ready models: their rows, their teacher and their settings."""
