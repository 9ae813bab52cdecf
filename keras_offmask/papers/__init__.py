"""What the notebooks call: recorded runs, published figures, and drawing."""
