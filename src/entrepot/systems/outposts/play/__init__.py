"""How the computer plays explorers and outposts."""
