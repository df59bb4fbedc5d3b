"""Encoders, decoders, search and the checkpoint format."""
