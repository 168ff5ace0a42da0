"""The form for the web game's figures."""
