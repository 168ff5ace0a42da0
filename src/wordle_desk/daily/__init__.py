"""The daily game: puzzles, the open game, streaks and figures, days that were played elsewhere, and the clock."""
