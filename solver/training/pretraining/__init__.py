"""Objectives on the texts of problems alone."""
