"""The HTTP face. It is stateless, and needs the extra `api`."""
