"""A league at work: reading chats into it, changing it, and saying how it stands."""
