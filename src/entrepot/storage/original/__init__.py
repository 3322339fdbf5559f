"""Reads the saves (.SAV) and maps (.MP) of the 1994 game."""
