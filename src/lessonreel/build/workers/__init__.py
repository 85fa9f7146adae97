"""Running tasks in fresh processes, here or on a cluster, and caching their results."""
