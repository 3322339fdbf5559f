"""What a seat is shown of independence."""
