"""Flowcharts: Mermaid's text to a chart, and a chart to shapes. Lengths are in ems of its text."""
