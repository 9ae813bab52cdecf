"""Shares the training steps among several GPUs or machines."""
