"""`entrepot rules`."""

from pathlib import Path

from entrepot.core.texts import text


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
    print(text("cli-no-problems", ruleset=rules.id, mods=len(mod)))
