"""The commands that move a player's data, or say where it is."""
