"""What a model answers: its outputs, their probabilities and the rules that pick a label."""
