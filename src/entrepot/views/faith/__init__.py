"""What a seat knows of faith: its own, and that of every place on its chart."""
