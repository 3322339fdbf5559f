"""The Congress: bells bring founding fathers, whose effects bend the other systems' rules."""
