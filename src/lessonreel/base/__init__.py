"""Small things that every part of the engine uses. Nothing here imports another part."""
