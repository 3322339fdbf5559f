"""What a save holds of cities, the three lands and the age."""
