"""`entrepot rules`."""

from pathlib import Path


def check(*mod: Path, ruleset: str | None = None) -> None:
    """Validate a ruleset, with any mods laid over it in the order given.

    Parameters
    ----------
    mod
        A TOML file, or a folder of them.
    ruleset
        "exploration" or "classic". By default it is a scenario's own, or else "exploration".
    """
    from entrepot.host.trial import playable_rules

    rules = playable_rules(ruleset, mod)
    with_mods = f" with {len(mod)} mod{'s' * (len(mod) > 1)}" if mod else ""
    print(f"No problems in {rules.id}{with_mods}.")
