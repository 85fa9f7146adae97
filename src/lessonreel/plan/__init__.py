"""Reads a lesson into its plan, with everything that would stop its build."""

from lessonreel.plan.lesson import Checked, read_lesson

__all__ = ["Checked", "read_lesson"]
