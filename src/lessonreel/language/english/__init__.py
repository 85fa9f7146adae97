"""Typed text to the words that the voice is given."""

from lessonreel.language.english.prose import say

__all__ = ["say"]
