"""Computer players, governors and advisors. They keep no memory: all is read off the state."""
