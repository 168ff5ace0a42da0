"""Looking back over many games: progress, openers and months."""
