"""Files: our saves, and the 1994 game's saves and maps."""
