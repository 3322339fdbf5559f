"""Tools with no knowledge of the rules: ids, the grid, dice and breakdowns."""
