"""Labelled problems: public corpora, exercises, drills and users' files."""
