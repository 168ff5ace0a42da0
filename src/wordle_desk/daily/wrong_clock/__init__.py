"""Games that were played under a wrong clock, and counting them for the right days."""
