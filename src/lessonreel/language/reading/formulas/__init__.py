"""Walks a formula, and says it as a teacher would. What is not known is refused, never skipped."""
