"""Figures as plain geometry: parts, their places and their labels' places. It needs no Manim.

A point is a complex number, x + iy. It is in the figure's own units until a `View` puts it on the
screen, where one unit is 135 px at 1080p.
"""
