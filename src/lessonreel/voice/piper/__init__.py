"""Piper, the default voice engine."""
