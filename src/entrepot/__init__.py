"""Entrepôt: a strategy game of trade, faith and empire in the age of sail."""
