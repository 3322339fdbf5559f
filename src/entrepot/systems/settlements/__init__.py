"""Settlements: founding, work, building, food and liberty."""
