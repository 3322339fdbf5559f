"""Scenarios: a drawn start, and goals."""
