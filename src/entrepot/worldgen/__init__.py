"""Makers of maps. All arithmetic is in integers, so a seed gives one world on any machine."""
