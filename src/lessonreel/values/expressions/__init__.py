"""Parsing and evaluating an expression, without Python's own `eval`."""
