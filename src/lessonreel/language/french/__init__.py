"""French. Its files import each other by relative names, so that the folder can be copied."""
