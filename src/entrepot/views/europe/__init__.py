"""The port screen, trade routes, custom houses and the Crown's questions."""
