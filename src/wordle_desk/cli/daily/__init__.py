"""The commands of the daily game."""
