"""Sending a transfer, and being asked before one is added."""
