"""What a unit could do about a foreign neighbour: attack it, at these odds, or ask for talks."""

from entrepot.core.ids import Tile
from entrepot.kernel import Unit, World, action, name_of, say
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
        return Prospect([action(world, seat, "Attack", command, key="a")])
    odds = assess(world, unit, tile)
    warning = _warning(world, odds)
    confirm = f"{warning} Attack all the same?" if starts_war(world, odds) else ""
    actions = [action(world, seat, f"Attack ({odds.percent}%)", command, key="a", confirm=confirm)]
    site = world.settlement_at.get(tile)
    if site and site.kind == "outpost" and odds.defender.unit is None:
        raze = Attack(unit.id, tile, raze=True)
        actions.append(action(world, seat, "Attack and destroy", raze, key="d", confirm=confirm))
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
        [action(world, unit.seat, "Ask for talks", CallOnRival(unit.id, tile), key="t")]
    )


def _outlook(world: World, odds: Odds) -> list[str]:
    escapes, out_of = escape_chance(world, odds)
    flight = (
        [f"They have a {100 * escapes // out_of}% chance of outrunning you."] if escapes else []
    )
    reserve = stand_in(world, odds.defender.tile) if odds.defender.unit else None
    behind = (
        [f"Behind the troops stand {reserve.behind + 1} companies of the watch."]
        if reserve and reserve.behind
        else []
    )
    return [
        *flight,
        f"You win the fight {odds.percent} times in 100.",
        f"If you win, {_stake(world, odds.defender, odds.attacker, 'their')}.",
        f"If you lose, {_stake(world, odds.attacker, odds.defender, 'your')}.",
        *behind,
    ]


def _stake(world: World, loser: Fighter, winner: Fighter, whose: str) -> str:
    unit = loser.unit
    if unit is None:
        if village := world.village_at.get(loser.tile):
            return f"the settlement {'is destroyed' if village.size <= 1 else 'shrinks'}"
        if loser.behind:
            return f"one of the watch's {loser.behind + 1} companies is beaten until it rallies"
        return f"you take {world.settlement_at[loser.tile].name}"
    if is_ship(world, unit) and not is_prize(world, unit):
        return f"{whose} ship is damaged or sunk, and loses all that it carries"
    fate = fate_of(world, unit, winner.seat)
    if fate == "demoted":
        lesser = name_of(world, world.of(CombatRules).demotions[unit.type])
        return f"{whose} unit is reduced to {lesser.lower()}"
    return f"{whose} unit is {fate}"


def _warning(world: World, odds: Odds) -> str:
    seat, enemy = odds.attacker.seat, world.nation(odds.defender.seat)
    if is_native(world, enemy.seat):
        return "" if world.at_war(seat, enemy.seat) else f"This will alarm the {enemy.name}."
    if not starts_war(world, odds):
        return ""
    if truce_left(world, seat, enemy.seat):
        return (
            f"This breaks your truce with {enemy.name}, and all who hear of it will distrust you."
        )
    if world.at_peace(seat, enemy.seat):
        return f"This breaks your treaty with {enemy.name}."
    return f"This begins a war with {enemy.name}."
