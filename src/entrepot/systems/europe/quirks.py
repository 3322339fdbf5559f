"""Which of the original's oddities a game keeps."""

from entrepot.kernel import World
from entrepot.systems.europe.rules import EuropeRules, Quirk


def is_original(world: World, quirk: Quirk) -> bool:
    return world.state.options.quirks.get(quirk.value, world.of(EuropeRules).quirks[quirk].kept)


def is_mended(world: World, quirk: Quirk) -> bool:
    return not is_original(world, quirk)
