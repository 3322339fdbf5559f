"""Games without a player: simulations, reports and forecasts."""
