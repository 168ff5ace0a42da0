"""Where things are kept, and how. It knows no feature."""
