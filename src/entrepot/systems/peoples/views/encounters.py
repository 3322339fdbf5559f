"""What a unit can do at a village."""

from entrepot.core.ids import NOBODY, Tile
from entrepot.kernel import Action, Unit, Village, World, action, name_of
from entrepot.kernel.views import Prospect
from entrepot.systems.peoples import missions
from entrepot.systems.peoples.alarm import AT_WAR, CONTENT, band_of
from entrepot.systems.peoples.battles import attack_alarm
from entrepot.systems.peoples.chiefs import SpeakWithChief
from entrepot.systems.peoples.selling import OfferCargo
from entrepot.systems.peoples.skills import LearnSkill
from entrepot.systems.peoples.tribute import DemandTribute
from entrepot.systems.peoples.views.relations import describe_village


def village_encounter(world: World, unit: Unit, tile: Tile) -> Prospect | None:
    village = world.village_at.get(tile)
    if village is None:
        return None
    kind = world.type_of(unit)
    actions = _offers(world, unit, village)
    if kind.scout:
        actions.append(_audience(world, unit, village))
    if kind.missionary:
        actions += _preaching(world, unit, village)
    elif kind.person:
        actions.append(_lesson(world, unit, village))
    lines = describe_village(world, unit.seat, village)
    if kind.attack and kind.domain == "land":
        hint = "Works best with a strong army nearby, and alarms them."
        demand = DemandTribute(unit.id, village.id)
        actions.append(action(world, unit.seat, "Demand tribute", demand, hint=hint, key="t"))
        lines.append(f"An attack adds up to {attack_alarm(world, unit.seat, village)} alarm")
    return Prospect(actions, ". ".join(lines) + ".")


def _offers(world: World, unit: Unit, village: Village) -> list[Action]:
    at_war = band_of(world, village.seat, unit.seat) == AT_WAR
    return [
        action(
            world,
            unit.seat,
            f"Offer {name_of(world, good).lower()}",
            OfferCargo(unit.id, village.id, good),
            key=str(number) if number < 10 else "",
            confirm="They are at war with you, and may seize the wagon. Go in?" if at_war else "",
        )
        for number, good in enumerate(unit.cargo, 1)
    ]


def _audience(world: World, scout: Unit, village: Village) -> Action:
    band = band_of(world, village.seat, scout.seat)
    hint = "Learn what they teach and want. The first welcome guest is given something."
    danger = "They are at war with you, and will not spare a scout. Go in?"
    return action(
        world,
        scout.seat,
        "Speak with the chief",
        SpeakWithChief(scout.id, village.id),
        hint=hint if band == CONTENT else f"{hint} An uneasy chief may kill the scout.",
        key="s",
        confirm=danger if band == AT_WAR else "",
    )


def _lesson(world: World, pupil: Unit, village: Village) -> Action:
    known = pupil.seat in village.known_to and village.skill
    label = f"Train as {name_of(world, village.skill).lower()}" if known else "Ask to be taught"
    hint = "A content nation always agrees, an uneasy one sometimes, a restless one never."
    return action(world, pupil.seat, label, LearnSkill(pupil.id, village.id), hint=hint, key="l")


def _preaching(world: World, missionary: Unit, village: Village) -> list[Action]:
    seat, ids = missionary.seat, (missionary.id, village.id)
    actions = []
    if not world.uses("faith") and village.mission in (NOBODY, seat):
        hint = f"Alarm {missions.founding_alarm(world, seat, village):+}. The missionary stays."
        found = missions.FoundMission(*ids)
        actions.append(action(world, seat, "Found a mission", found, hint=hint, key="m"))
    elif not world.uses("faith"):
        label = f"Denounce the {world.nation(village.mission).adjective} mission"
        hint = "It may become yours. The missionary is used up either way."
        denounce = missions.DenounceMission(*ids)
        actions.append(action(world, seat, label, denounce, hint=hint, key="d"))
    price = missions.incite_price(world, missionary, village)
    for rival in missions.incite_targets(world, seat):
        label = f"Turn them against {world.nation(rival).name} ({price} gold)"
        actions.append(action(world, seat, label, missions.Incite(*ids, rival)))
    return actions
