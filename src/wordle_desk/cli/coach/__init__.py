"""The commands that ask the solver."""
