"""How notation is read aloud in any language, from the tables in a `Wording`."""
