"""What a seat is shown of faith and relics."""
