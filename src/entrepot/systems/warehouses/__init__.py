"""Colonial warehouses, and the wagons, fleets and supply ships that run between them."""
