"""`wordle lang`."""
