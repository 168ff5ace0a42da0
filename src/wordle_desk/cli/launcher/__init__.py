"""`wordle launcher`."""
