"""Tables of named columns, and reading them from files."""
