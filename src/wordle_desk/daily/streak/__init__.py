"""The streak: which days count for it, what ends it, and the figures beside it."""
