"""`wordle page`."""
