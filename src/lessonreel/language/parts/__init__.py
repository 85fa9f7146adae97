"""What each language must give. A language's folder has a file of the same name for each."""
