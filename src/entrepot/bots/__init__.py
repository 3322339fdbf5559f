"""The kit for bots: environments for learning, a situation in words, and tournaments."""

try:
    from entrepot.bots.environments import env, gym
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'entrepot.bots needs {error.name}. Install its extra: pip install "entrepot[bots]"'
    ) from None
from entrepot.bots.situation import situation

__all__ = ["env", "gym", "situation"]
