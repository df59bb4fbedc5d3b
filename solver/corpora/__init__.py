"""Labelled problems: public corpora, generated stories and users' files."""
