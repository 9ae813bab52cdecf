"""From cleaned text to the encoder's two inputs: tokens, their scores and the mask."""
