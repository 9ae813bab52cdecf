"""What the notebooks call: both papers' tables, from the corpora and from recorded runs."""
