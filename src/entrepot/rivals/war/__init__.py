"""The computer as a general and an admiral."""
