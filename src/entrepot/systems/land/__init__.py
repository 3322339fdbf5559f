"""Terrain, resources, what is known of them, and the ways across them."""
