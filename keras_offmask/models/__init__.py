"""The Keras side: encoder, heads and the models made of them. Also the two baselines."""
