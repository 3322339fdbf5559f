"""How the computer plays demand and monopolies."""
