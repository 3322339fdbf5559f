"""The home port and the Crown: market, docks, crossings, taxes, custom houses and routes."""
