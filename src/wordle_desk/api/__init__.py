"""The HTTP face: the stateless API, which needs the extra `api`, and the phone page's server."""
