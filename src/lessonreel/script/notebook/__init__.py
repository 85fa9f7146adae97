"""Jupyter notebooks, read from their Markdown and their saved outputs. Nothing is run."""
