"""The helper and the review."""
