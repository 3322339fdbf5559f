"""The modern age."""
