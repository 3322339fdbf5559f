"""The rulesets as TOML, and their loader."""
