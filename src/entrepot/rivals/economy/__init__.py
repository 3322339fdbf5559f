"""Settling, staffing, building and shipping: what every computer player lives by."""
