"""English, in which numbers and units are said the American way."""
