"""Which of the original's oddities a game keeps."""

from entrepot.model.europe_rules import Quirk
from entrepot.model.world import World


def is_original(world: World, quirk: Quirk) -> bool:
    return world.state.options.quirks.get(quirk.value, world.rules.europe.quirks[quirk].kept)


def is_mended(world: World, quirk: Quirk) -> bool:
    return not is_original(world, quirk)
