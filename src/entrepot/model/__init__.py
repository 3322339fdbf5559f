"""All state, ruleset schemas and events, one module per topic."""
