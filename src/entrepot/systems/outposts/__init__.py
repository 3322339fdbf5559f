"""Explorers, their surveys and the outposts that charter points buy."""
