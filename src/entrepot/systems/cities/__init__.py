"""Settlements as cities: their ground, growth, yields and happiness, and the homelands."""
