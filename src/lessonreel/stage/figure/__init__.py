"""Draws a figure: its text, its frames and its moves."""
