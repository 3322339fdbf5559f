"""How the computer plays units."""
