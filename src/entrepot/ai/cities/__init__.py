"""How a computer player grows its cities, sends out settlers and chooses its advances."""
