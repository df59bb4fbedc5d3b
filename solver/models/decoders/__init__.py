"""Decoders turn token states into a plan."""
