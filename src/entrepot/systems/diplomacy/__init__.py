"""What civilizations think of each other, and what they agree on."""
