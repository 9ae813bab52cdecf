"""The Keras side: the encoders, the heads and the network that joins them."""
