"""The game screen, and the overlays that are imported when they are first opened."""
