"""Encoders turn a problem into token states."""
