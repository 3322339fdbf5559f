"""Odds, foreign relations, the war of independence and the score."""
