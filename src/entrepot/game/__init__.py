"""The game as a whole: starting it, the door for commands, and the order of a turn."""
