"""Scores, from raw text through the same pipeline as the app."""
