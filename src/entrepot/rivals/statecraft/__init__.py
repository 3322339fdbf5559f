"""How the computer bargains, and when it makes war and peace."""
