"""Towns, which need no orders."""
