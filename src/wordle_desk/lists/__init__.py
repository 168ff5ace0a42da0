"""The player's own word lists: reading one from a file, and keeping it."""
