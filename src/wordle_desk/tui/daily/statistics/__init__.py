"""The statistics: an overview, and lists of the games, openers, months and habits."""
