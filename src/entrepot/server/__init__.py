"""The HTTP server: the client's files and the routes under /api/v1."""
