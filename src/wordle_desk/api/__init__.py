"""The HTTP API, which keeps no state and needs the extra `api`."""
