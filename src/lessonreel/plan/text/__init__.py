"""Prose with its references filled in, split into sentences and words."""
