"""How the computer plays the port and the Crown."""
