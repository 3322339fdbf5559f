"""A nation's alarm and a village's grudge toward each player."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Village, World, clamp
from entrepot.kernel.nations import Stance
from entrepot.systems.congress.events import FatherJoined
from entrepot.systems.congress.rules import Father
from entrepot.systems.peoples.events import AlarmFell, AlarmRose, MissionsBurned
from entrepot.systems.peoples.rules import PeoplesEffect, PeoplesRules
from entrepot.systems.peoples.state import Peoples, Regard
from entrepot.systems.peoples.villages import dice, people_of, villages_of

MOODS = ("content", "uneasy", "restless", "at_war")
CONTENT, UNEASY, RESTLESS, AT_WAR = range(len(MOODS))


def level_for(world: World, seat: Seat) -> int:
    """The difficulty as native nations apply it: computer seats are spared."""
    return world.level if world.nation(seat).unaided else 0


def regard(world: World, people: Seat, seat: Seat) -> Regard:
    """For changing it. A seat that joined the game late starts with a clean slate."""
    return people_of(world, people).regards.setdefault(seat, Regard())


def alarm_of(world: World, people: Seat, seat: Seat) -> int:
    held = people_of(world, people).regards.get(seat)
    return held.alarm if held else 0


def has_treaty(world: World, people: Seat, seat: Seat) -> bool:
    held = people_of(world, people).regards.get(seat)
    return held is not None and held.treaty


def band_at(world: World, alarm: int) -> int:
    return min(AT_WAR, alarm // world.of(PeoplesRules).alarm.band)


def band_of(world: World, people: Seat, seat: Seat) -> int:
    return band_at(world, alarm_of(world, people, seat))


def change_alarm(world: World, people: Seat, seat: Seat, amount: int) -> None:
    """A rise is softened by the player's effects."""
    if amount > 0:
        amount = world.effects(seat).apply(PeoplesEffect.ALARM_RISE, amount)
    if amount:
        set_alarm(world, people, seat, alarm_of(world, people, seat) + amount)


def outrage(world: World, people: Seat, seat: Seat) -> None:
    change_alarm(world, people, seat, world.of(PeoplesRules).alarm.most)


def set_alarm(world: World, people: Seat, seat: Seat, alarm: int) -> None:
    rules = world.of(PeoplesRules).alarm
    held = regard(world, people, seat)
    before, held.alarm = held.alarm, clamp(alarm, 0, rules.most)
    band = band_at(world, held.alarm)
    if held.alarm // rules.step < before // rules.step:
        for village in villages_of(world, people):
            set_grudge(village, seat, min(grudge_of(village, seat), rules.grudge_caps[band]))
    if held.alarm == rules.most and held.treaty and _loses_temper(world, seat):
        burn_missions(world, people, seat)
    if band != band_at(world, before) and world.has_met(seat, people):
        settle_stance(world, people, seat)
        news = AlarmRose if held.alarm > before else AlarmFell
        world.emit(news(seat, people, MOODS[band]))


def settle_stance(world: World, people: Seat, seat: Seat) -> None:
    """War with a native nation is nothing but its highest band of alarm."""
    stance: Stance = "war" if band_of(world, people, seat) == AT_WAR else "peace"
    world.nation(people).stances[seat] = stance
    world.nation(seat).stances[people] = stance


def _loses_temper(world: World, seat: Seat) -> bool:
    rules = world.of(PeoplesRules).alarm
    human = world.nation(seat).unaided
    times = rules.burn_missions + world.level if human else rules.computer_burn_missions
    return dice(world).chance(times, rules.burn_missions_out_of)


def burn_missions(world: World, people: Seat, seat: Seat) -> None:
    missions = [village for village in villages_of(world, people) if village.mission == seat]
    for village in missions:
        village.mission = NOBODY
        village.expert_mission = False
    if missions:
        world.emit(MissionsBurned(seat, people))


def grudge_of(village: Village, seat: Seat) -> int:
    return village.grudges.get(seat, 0)


def set_grudge(village: Village, seat: Seat, grudge: int) -> None:
    if grudge > 0:
        village.grudges[seat] = grudge
    else:
        village.grudges.pop(seat, None)


def add_grudge(village: Village, seat: Seat, amount: int) -> None:
    set_grudge(village, seat, grudge_of(village, seat) + amount)


def clear_grudges(world: World, people: Seat, seat: Seat) -> None:
    for village in villages_of(world, people):
        set_grudge(village, seat, 0)


def make_amends(world: World, joined: FatherJoined) -> None:
    """Every nation forgets its alarm and its grudges."""
    if world.rules.table(Father)[joined.father].deed == "make_amends":
        for people in world.of(Peoples).nations:
            set_alarm(world, people, joined.seat, 0)
            clear_grudges(world, people, joined.seat)
