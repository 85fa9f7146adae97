"""The parts of a figure, as mobjects for scenes that are written in Python."""
