"""The command line: absl flags, and thin commands over the package's plain functions."""
