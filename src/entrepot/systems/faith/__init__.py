"""Religions: founding them, spreading them, their beliefs and their relics."""
