"""Labelled texts: public corpora, the bundled samples and users' own."""
