"""How a computer player founds, spreads and defends a religion."""
