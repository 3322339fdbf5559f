"""What a seat is shown of the port and the Crown."""
