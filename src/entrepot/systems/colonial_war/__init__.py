"""The last act of the age: a civilization splits, and its two halves go to war."""
