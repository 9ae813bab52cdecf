"""The fast path: the Keras model's graph, converted for OpenVINO and run at a checked precision."""
