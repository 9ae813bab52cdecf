"""Gradient descent, and the choices that are made on validation rows."""
