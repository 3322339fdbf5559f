"""What a seat is shown of demand and monopolies."""
