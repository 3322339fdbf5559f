"""Colonists who go to learn in villages, and missionaries who go to stay."""

from entrepot.core.ids import NOBODY
from entrepot.kernel import COLONIST, Village
from entrepot.systems.peoples.alarm import AT_WAR, alarm_of, band_of, has_treaty
from entrepot.systems.peoples.missions import FoundMission, founding_alarm
from entrepot.systems.peoples.play.neighbours import acquaintances, charted_villages, is_safe
from entrepot.systems.peoples.play.outfitting import outfit, retire, role_that
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.skills import LearnSkill, will_teach
from entrepot.systems.peoples.villages import villages_near
from entrepot.systems.units.play.player import Player

_WALK_TO_SCHOOL = 4
_REVIEW_TURNS = 2
_ALARM_WORTH_A_MISSION = 15


def send_pupils(player: Player) -> None:
    world, rules = player.world, player.rules.of(PeoplesRules)
    booked: list[Village] = []
    for unit in player.free_units():
        can_learn = unit.type == COLONIST and unit.profession in rules.skills.pupils
        if not can_learn or unit.place != "map" or unit.carrier:
            continue
        for village in acquaintances(player, unit.tile, _WALK_TO_SCHOOL):
            useful = village.skill != rules.chiefs.seasoned and will_teach(village)
            welcome = is_safe(player, village) and has_treaty(world, village.seat, player.seat)
            if useful and welcome and village not in booked:
                booked.append(village)
                if player.send(unit, village.tile):
                    player.do(LearnSkill(unit.id, village.id))
                break


def send_missionaries(player: Player) -> None:
    """Where faith is a system of its own, the missionaries are its."""
    world = player.world
    if world.uses("faith"):
        return
    role = role_that(player, lambda kind: kind.missionary)
    on_the_way = any(unit.type == role for unit in world.units_of(player.seat))
    has_hands = any(unit.type == COLONIST for unit in player.free_units())
    if not (on_the_way or (has_hands and player.every(_REVIEW_TURNS))):
        return
    fields = _mission_fields(player)
    if fields and not on_the_way:
        worried = alarm_of(world, fields[0].seat, player.seat) >= _ALARM_WORTH_A_MISSION
        outfit(player, role, experts_only=not worried)
    for missionary in player.free_units():
        if missionary.type != role:
            continue
        if not fields:
            retire(player, missionary)
        elif player.send(missionary, (village := fields.pop(0)).tile):
            player.do(FoundMission(missionary.id, village.id))


def _mission_fields(player: Player) -> list[Village]:
    """Neighbours that would welcome a mission: the most alarmed nation first, and its nearest."""
    world, seat = player.world, player.seat
    charted = {village.id for village in charted_villages(player)}
    distances: dict[int, int] = {}
    for colony in world.colonies_of(seat):
        for village, distance in villages_near(
            world, colony.tile, world.of(PeoplesRules).pressure.reach
        ):
            if village.id in charted and village.mission == NOBODY:
                distances[village.id] = min(distance, distances.get(village.id, distance))
    near = [world.state.villages[id] for id in distances]
    # A nation's villages all feel alike.
    bands = {
        people: band_of(world, people, seat)
        for people, village in {village.seat: village for village in near}.items()
        if has_treaty(world, people, seat) and founding_alarm(world, seat, village) <= 0
    }
    fields = [village for village in near if bands.get(village.seat, AT_WAR) < AT_WAR]
    return sorted(fields, key=lambda village: (-bands[village.seat], distances[village.id]))
