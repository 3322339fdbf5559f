"""Runs games for their players: the computer's seats, saving, messages and undo."""
