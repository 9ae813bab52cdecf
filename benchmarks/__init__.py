"""Side-by-side timings. The only place in the project where PyTorch appears."""
