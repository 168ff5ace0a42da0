"""The league's screen, and its menus."""
