"""Any language that has no folder. It gets Babel's marks and unit names, and no English word.

Each module has a function of its own name, which makes that part for one language.
"""
