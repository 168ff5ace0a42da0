"""Results read from a group chat, and the standings that they give."""
