"""One streak anywhere: a message that carries a player's dailies to a phone or another computer, and back."""
