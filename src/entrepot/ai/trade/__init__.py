"""How a computer player explores, plants outposts and supplies the three lands."""
