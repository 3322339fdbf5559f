"""Units: where they are, what they carry and how they move."""
