"""Civics and technologies."""
