"""The crisis that ends the age: the bourgeois revolution, or tulip mania."""
