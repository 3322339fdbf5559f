"""What a seat is shown of war and treaties."""
