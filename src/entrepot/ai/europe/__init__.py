"""How the computer deals with its Crown and uses what the port offers."""
