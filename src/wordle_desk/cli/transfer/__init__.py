"""`wordle transfer`."""
