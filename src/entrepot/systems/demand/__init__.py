"""The demand of the three lands, the standing orders that meet it, and monopolies."""
