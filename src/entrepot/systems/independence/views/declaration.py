"""The road to independence: what it takes, what it brings down, and what would be lost."""

from collections import Counter
from collections.abc import Iterable, Mapping

from entrepot.core.ids import Seat, SettlementId, Tile
from entrepot.kernel import Action, Unit, View, World, action, listed, name_of, text, translated
from entrepot.kernel.glossary import as_common_noun
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.ports import units_off_map
from entrepot.systems.independence.declaration import DeclareIndependence
from entrepot.systems.independence.intervention import bells_needed
from entrepot.systems.independence.mobilisation import volunteers
from entrepot.systems.independence.rules import IndependenceRules
from entrepot.systems.independence.theatre import colonies_abroad
from entrepot.systems.land.regions import is_port
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.settlements.buildings import walls
from entrepot.systems.settlements.liberty import rebel_percent, sentiment
from entrepot.systems.settlements.siege import is_besieged
from entrepot.systems.units.views import lots
from entrepot.systems.war.forces import is_troop, is_warship, troops_at


class UnitCount(View):
    type: str
    count: int


class Stronghold(View):
    settlement: SettlementId
    name: str
    tile: Tile
    population: int
    rebel_percent: int
    garrison: int
    walls: str
    port: bool
    besieged: bool


class Forfeit(View):
    type: str
    words: str


class DeclarationView(View):
    sentiment: int
    needed: int
    royal_force: list[UnitCount]
    army: list[UnitCount]
    colonies: list[Stronghold]
    forfeits: list[Forfeit]
    consequences: list[str]
    declare: Action


def declaration_view(world: World, seat: Seat) -> DeclarationView:
    continentals = sum(len(volunteers(world, colony)) for colony in world.colonies_of(seat))
    return DeclarationView(
        sentiment=sentiment(world, seat),
        needed=world.of(IndependenceRules).sentiment_needed,
        royal_force=counted(port_of(world, seat).royal_force),
        army=army_of(world, world.units_of(seat)),
        colonies=strongholds(world, seat),
        forfeits=[_forfeit(world, unit) for unit in units_off_map(world, seat)],
        consequences=[
            text("independence-port-closes"),
            text("independence-no-more-colonies"),
            text("independence-turn-ends"),
            text("independence-continentals", count=continentals),
            text("independence-ally-joins", bells=bells_needed(world)),
        ],
        declare=action(world, seat, text("independence-declare"), DeclareIndependence()),
    )


def counted(force: Mapping[str, int]) -> list[UnitCount]:
    return [UnitCount(kind, count) for kind, count in force.items() if count]


def army_of(world: World, units: Iterable[Unit]) -> list[UnitCount]:
    return counted(Counter(u.type for u in units if is_troop(world, u) or is_warship(world, u)))


def strongholds(world: World, seat: Seat) -> list[Stronghold]:
    return [
        Stronghold(
            settlement=colony.id,
            name=colony.name,
            tile=colony.tile,
            population=colony.population,
            rebel_percent=rebel_percent(world, colony),
            garrison=len(troops_at(world, colony.tile)),
            walls=_walls_name(world, colony.buildings)
            if walls(world, colony)
            else text("independence-no-walls"),
            port=is_port(world, colony.tile),
            besieged=is_besieged(world, colony),
        )
        for colony in colonies_abroad(world, seat)
    ]


def _walls_name(world: World, buildings: list[str]) -> str:
    built = [world.rules.buildings[building] for building in buildings]
    tiers = [
        each for each in built if any(effect.on == LandEffect.WALLS for effect in each.effects)
    ]
    return (
        translated(world.rules, max(tiers, key=lambda tier: tier.level).name)
        if tiers
        else text("independence-walls")
    )


def _forfeit(world: World, unit: Unit) -> Forfeit:
    name = name_of(world, unit.type)
    if unit.profession:
        name += f" ({as_common_noun(name_of(world, unit.profession))})"
    facts = [name, text("independence-forfeit-place", place=unit.place)]
    if unit.cargo:
        facts.append(text("independence-forfeit-cargo", cargo=listed(lots(world, unit.cargo))))
    if unit.treasure:
        facts.append(text("independence-forfeit-treasure", gold=unit.treasure))
    return Forfeit(unit.type, ", ".join(facts))
