"""The encyclopedia, made from whatever ruleset and mods the game has loaded."""
