"""A race's screens: the invitation, the two games side by side, and the running scores."""
