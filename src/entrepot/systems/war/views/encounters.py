"""What a unit could do about a foreign neighbour: attack it, at these odds, or ask for talks."""

from entrepot.core.ids import Tile
from entrepot.kernel import Unit, World, action, phrase, say, text
from entrepot.kernel.views import Prospect
from entrepot.systems.war.attack import Attack, starts_war
from entrepot.systems.war.battle import sides
from entrepot.systems.war.fates import fate_of, is_prize
from entrepot.systems.war.fighters import Fighter, stand_in
from entrepot.systems.war.forces import is_native, is_ship
from entrepot.systems.war.naval import escape_chance
from entrepot.systems.war.odds import Odds, assess
from entrepot.systems.war.rules import CombatRules
from entrepot.systems.war.stances import truce_left
from entrepot.systems.war.talks import CallOnRival


def attack_prospect(world: World, unit: Unit, tile: Tile) -> Prospect | None:
    if not world.type_of(unit).attack:
        return None
    seat, command = unit.seat, Attack(unit.id, tile)
    # An attack that cannot be made gives no look at the defenders.
    if command.refusal(world, seat):
        return Prospect([action(world, seat, text("war-attack"), command, key="a")])
    odds = assess(world, unit, tile)
    warning = _warning(world, odds)
    confirm = " ".join([warning, text("war-attack-anyway")]) if starts_war(world, odds) else ""
    actions = [
        action(
            world,
            seat,
            text("war-attack-at", percent=odds.percent),
            command,
            key="a",
            confirm=confirm,
        )
    ]
    site = world.settlement_at.get(tile)
    if site and site.kind == "outpost" and odds.defender.unit is None:
        raze = Attack(unit.id, tile, raze=True)
        actions.append(
            action(world, seat, text("war-attack-and-raze"), raze, key="d", confirm=confirm)
        )
    seen = sides(world, odds.attacker, odds.defender)._asdict()
    strengths = {
        say(world, "war-your-side", **seen): odds.attacker.strength,
        say(world, "war-their-side", **seen): odds.defender.strength,
    }
    return Prospect(actions, " ".join([*_outlook(world, odds), warning]).strip(), strengths)


def talks_prospect(world: World, unit: Unit, tile: Tile) -> Prospect | None:
    if not world.type_of(unit).scout or tile not in world.settlement_at:
        return None
    return Prospect(
        [action(world, unit.seat, text("war-ask-for-talks"), CallOnRival(unit.id, tile), key="t")]
    )


def _outlook(world: World, odds: Odds) -> list[str]:
    escapes, out_of = escape_chance(world, odds)
    flight = [text("war-escape-chance", percent=100 * escapes // out_of)] if escapes else []
    reserve = stand_in(world, odds.defender.tile) if odds.defender.unit else None
    behind = (
        [text("war-watch-behind", companies=reserve.behind + 1)]
        if reserve and reserve.behind
        else []
    )
    return [
        *flight,
        text("war-chance", percent=odds.percent),
        text("war-if-you-win", stake=_stake(world, odds.defender, odds.attacker, "theirs")),
        text("war-if-you-lose", stake=_stake(world, odds.attacker, odds.defender, "yours")),
        *behind,
    ]


def _stake(world: World, loser: Fighter, winner: Fighter, whose: str) -> str:
    unit = loser.unit
    if unit is None:
        if village := world.village_at.get(loser.tile):
            return text("war-stake-village-falls" if village.size <= 1 else "war-stake-village")
        if loser.behind:
            return text("war-stake-watch", companies=loser.behind + 1)
        return text("war-stake-settlement", place=world.settlement_at[loser.tile].name)
    if is_ship(world, unit) and not is_prize(world, unit):
        return text("war-stake-ship", whose=whose)
    fate = fate_of(world, unit, winner.seat)
    if fate == "demoted":
        lesser = world.of(CombatRules).demotions[unit.type]
        return phrase(world, "war-stake-demoted", whose=whose, type=lesser)
    return text("war-stake-unit", whose=whose, fate=fate)


def _warning(world: World, odds: Odds) -> str:
    seat, enemy = odds.attacker.seat, world.nation(odds.defender.seat)
    if is_native(world, enemy.seat):
        return (
            ""
            if world.at_war(seat, enemy.seat)
            else say(world, "war-will-alarm", people=enemy.seat)
        )
    if not starts_war(world, odds):
        return ""
    if truce_left(world, seat, enemy.seat):
        return say(world, "war-breaks-truce", other=enemy.seat)
    if world.at_peace(seat, enemy.seat):
        return say(world, "war-breaks-treaty", other=enemy.seat)
    return say(world, "war-begins-war", other=enemy.seat)
