r"""Chemical formulas and equations, whether typed in \\ce, as plain TeX or in prose."""
