"""A model as a SavedModel, with its cleaning and tokenizing as TensorFlow operations."""
