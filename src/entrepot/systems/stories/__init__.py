"""Stories, and the facts that conditions ask about."""
