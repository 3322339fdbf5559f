"""Computer players among native nations."""
