"""Values in words, for a language whose numbers agree with their nouns. English has its own."""
