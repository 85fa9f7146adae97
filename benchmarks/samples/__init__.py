"""Ordinary Manim scenes, with nothing of lessonreel in them: a file for each kind of cost.

The renderer was tuned on none of them but `Pendulums` and `Galaxy`.
"""
