"""What comes from the web game: its word, games that were played there, and its figures."""
