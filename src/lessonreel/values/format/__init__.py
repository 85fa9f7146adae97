"""How a value is written, as digits and as TeX."""
