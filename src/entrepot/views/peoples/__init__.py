"""What a seat knows of native nations, and what it can do among them."""
