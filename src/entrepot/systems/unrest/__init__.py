"""Revolt, plague and migrants: what comes of unhappy settlements."""
