"""`wordle league`."""
