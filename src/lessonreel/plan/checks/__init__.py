"""Checks on what a lesson says: typed numbers and false arithmetic."""
