"""What a seat is shown of diplomacy."""
