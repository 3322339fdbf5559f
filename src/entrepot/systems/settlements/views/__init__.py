"""What a seat is shown of settlements."""
