"""What-ifs, worked out by the game's own rule code. Each kind has a `Plan` and a `forecast`."""
