"""How the computer plays settlements."""
