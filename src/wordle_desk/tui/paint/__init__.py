"""How things look and where they go: tiles, keys, themes, layout and motion."""
