"""Racing a friend: sending a game, opening theirs, comparing the two, and keeping score."""
