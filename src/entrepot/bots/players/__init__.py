"""The built-in bots. Each is a function from a game to one command, in a file of its own."""
