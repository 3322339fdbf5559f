"""The trade screen, the warehouse and outpost pages, and trade on the map."""
