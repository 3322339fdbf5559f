"""Treaties between the powers, and a war of independence that is under way."""

from itertools import combinations

from entrepot.core.ids import NOBODY, Seat
from entrepot.storage.original import numbering
from entrepot.storage.original.layout import Record
from entrepot.storage.original.nations import person_to_move
from entrepot.storage.original.source import Source
from entrepot.systems.independence.declaration import enthrone, raise_crown
from entrepot.systems.independence.rivals import computers
from entrepot.systems.independence.rules import Force, IndependenceRules
from entrepot.systems.independence.state import Independence, Revolution
from entrepot.systems.war.stances import record, set_stance

POWERS = range(len(numbering.POWERS))
ROYAL_TYPES = ("regular", "cavalry", "artillery", "man_o_war")


def bring_crown(source: Source) -> None:
    """The Crown takes the seat of the power that the succession removed, as it does in the file."""
    world, header = source.world, source.save.header
    if not header.flags.declared:
        return
    rebel = world.nation(person_to_move(source.save))
    if header.crown in POWERS and header.crown != rebel.seat:
        crown = world.nation(header.crown)
        enthrone(world, crown, rebel)
    else:
        crown = raise_crown(world, rebel)
    for rival in computers(world):
        world.nation(rival).out = True
    rebel.has_declared = True
    set_stance(world, rebel.seat, crown.seat, "war")
    revolution = _revolution(source, rebel.seat, crown.seat)
    if header.flags.won:
        revolution.outcome = "won"
    world.of(Independence).revolutions.append(revolution)


def _revolution(source: Source, rebel: Seat, crown: Seat) -> Revolution:
    world, header = source.world, source.save.header
    rules = world.of(IndependenceRules).intervention
    year = 100 * header.declaration_century + header.declaration_year
    aid = _force(header.allied_force)
    aid[rules.foot], aid[rules.horse] = aid.pop("regular"), aid.pop("cavalry")
    revolution = Revolution(rebel, crown, year or world.year, _force(header.royal_force))
    revolution.mobilised = True
    revolution.ally = header.ally if header.ally in POWERS and header.ally != rebel else NOBODY
    revolution.ally_force = aid
    revolution.ally_joined = bool(header.flags.intervened)
    bells = max(0, source.save.nations[rebel].bells)
    if revolution.ally_joined:
        revolution.bells, revolution.bells_with_ally = rules.bells.at(world.level) + bells, bells
    else:
        revolution.bells = bells
    source.leave_out("uprisings")
    return revolution


def _force(counts: Record) -> Force:
    return {kind: max(0, counts[kind]) for kind in ROYAL_TYPES}


def bring_treaties(source: Source) -> None:
    """Before `bring_crown`, which has the last word on its seat."""
    world, save = source.world, source.save
    for one, other in combinations(POWERS, 2):
        views = (save.nations[one].relations[other], save.nations[other].relations[one])
        if any(view.met for view in views):
            set_stance(world, one, other, "peace" if all(v.at_peace for v in views) else "war")
        for seat, rival, view in ((one, other, views[0]), (other, one, views[1])):
            if view.angered_by_piracy:
                record(world, seat, rival).raided = True
    independence = world.of(Independence)
    independence.freed = [power for power in POWERS if save.nations[power].flags.independent]
    independence.succession_settled = any(world.nation(power).out for power in POWERS)
