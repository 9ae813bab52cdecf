"""The steps, each from text to text, that the languages build their cleaners from."""
