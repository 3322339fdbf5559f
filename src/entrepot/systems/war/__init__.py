"""Combat by land and sea, and diplomacy between the powers."""
