"""What the days add up to: streaks and figures, today's games, and a clock that was wrong."""
