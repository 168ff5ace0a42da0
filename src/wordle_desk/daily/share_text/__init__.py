"""Reading share texts: those that a player pastes, and those in a chat."""
