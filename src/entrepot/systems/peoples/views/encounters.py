"""What a unit can do at a village."""

from entrepot.core.ids import NOBODY, Tile
from entrepot.kernel import Action, Unit, Village, World, action, name_of, say, text
from entrepot.kernel.glossary import as_common_noun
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
        hint = text("peoples-tribute-hint")
        demand = DemandTribute(unit.id, village.id)
        actions.append(
            action(world, unit.seat, text("peoples-demand-tribute"), demand, hint=hint, key="t")
        )
        lines.append(text("peoples-attack-alarm", alarm=attack_alarm(world, unit.seat, village)))
    return Prospect(actions, " ".join(f"{line}." for line in lines))


def _offers(world: World, unit: Unit, village: Village) -> list[Action]:
    at_war = band_of(world, village.seat, unit.seat) == AT_WAR
    return [
        action(
            world,
            unit.seat,
            say(world, "peoples-offer", good=good),
            OfferCargo(unit.id, village.id, good),
            key=str(number) if number < 10 else "",
            confirm=text("peoples-wagon-at-risk") if at_war else "",
        )
        for number, good in enumerate(unit.cargo, 1)
    ]


def _audience(world: World, scout: Unit, village: Village) -> Action:
    band = band_of(world, village.seat, scout.seat)
    hint = text("peoples-audience-hint")
    danger = text("peoples-scout-at-risk")
    return action(
        world,
        scout.seat,
        text("peoples-speak-with-chief"),
        SpeakWithChief(scout.id, village.id),
        hint=hint if band == CONTENT else " ".join([hint, text("peoples-uneasy-chief")]),
        key="s",
        confirm=danger if band == AT_WAR else "",
    )


def _lesson(world: World, pupil: Unit, village: Village) -> Action:
    known = pupil.seat in village.known_to and village.skill
    label = (
        text("peoples-train-as", skill=as_common_noun(name_of(world, village.skill)))
        if known
        else text("peoples-ask-to-learn")
    )
    hint = text("peoples-lesson-hint")
    return action(world, pupil.seat, label, LearnSkill(pupil.id, village.id), hint=hint, key="l")


def _preaching(world: World, missionary: Unit, village: Village) -> list[Action]:
    seat, ids = missionary.seat, (missionary.id, village.id)
    actions = []
    if not world.uses("faith") and village.mission in (NOBODY, seat):
        hint = text(
            "peoples-mission-hint", alarm=f"{missions.founding_alarm(world, seat, village):+}"
        )
        found = missions.FoundMission(*ids)
        actions.append(
            action(world, seat, text("peoples-found-mission"), found, hint=hint, key="m")
        )
    elif not world.uses("faith"):
        label = say(world, "peoples-denounce", other=village.mission)
        hint = text("peoples-denounce-hint")
        denounce = missions.DenounceMission(*ids)
        actions.append(action(world, seat, label, denounce, hint=hint, key="d"))
    price = missions.incite_price(world, missionary, village)
    for rival in missions.incite_targets(world, seat):
        label = say(world, "peoples-incite", other=rival, gold=price)
        actions.append(action(world, seat, label, missions.Incite(*ids, rival)))
    return actions
