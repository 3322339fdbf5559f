"""How the computer plays faith and relics."""
