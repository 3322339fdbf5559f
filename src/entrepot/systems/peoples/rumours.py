"""Rumours of lost cities: placing them, and what comes of entering one."""

from dataclasses import dataclass

from entrepot.core.dice import Dice
from entrepot.core.ids import Seat, Tile
from entrepot.kernel import COLONIST, Answer, Unit, World
from entrepot.kernel.land import RUMOUR, SITE
from entrepot.systems.europe.immigration import send_immigrant
from entrepot.systems.europe.market import is_open
from entrepot.systems.land.sight import reveal
from entrepot.systems.land.tiles import add_feature, has_feature, remove_feature
from entrepot.systems.peoples import events as found
from entrepot.systems.peoples.alarm import change_alarm, level_for, outrage
from entrepot.systems.peoples.chiefs import is_seasoned
from entrepot.systems.peoples.rules import Find, Outcome, PeoplesEffect, RumourRules
from entrepot.systems.peoples.state import BurialMounds, Peoples
from entrepot.systems.peoples.villages import villages_near
from entrepot.systems.settlements.census import colonists
from entrepot.systems.units.events import UnitMoved
from entrepot.systems.units.roster import create_unit, remove_unit

_MISHAPS = ("lost", "shrine")
# Only a modded table with no good outcome in it comes near this.
_MOST_TRIES = 100


def _dice(world: World) -> Dice:
    return world.dice("rumours")


def could_hold_rumour(world: World, tile: Tile, seed: int) -> bool:
    """Where the 1994 game's pattern, which its saves rely on, has one."""
    x, y = world.grid.xy(tile)
    key = 17 * (x // 4) + 19 * (y // 4) + seed + 8
    if key % world.of(RumourRules).one_in != 4 * (x % 4) + y % 4:
        return False
    barred = world.terrain(tile).water or world.terrain_id(tile) in world.of(RumourRules).none_on
    return not barred and not has_feature(world, tile, SITE)


def place_rumours(world: World) -> None:
    """None lies in the country of a settlement that is there from the start."""
    reach = world.rules.settlements.reach
    settled = {near for tile in world.settlement_at for near in world.grid.square(tile, reach)}
    seed = _dice(world).roll(1, world.of(RumourRules).one_in)
    for tile in range(world.grid.size):
        if (
            could_hold_rumour(world, tile, seed)
            and tile not in settled
            and not world.units_at(tile)
        ):
            add_feature(world, tile, RUMOUR)


def on_unit_moved(world: World, event: UnitMoved) -> None:
    if not has_feature(world, event.tile, RUMOUR) or world.nation(event.seat).kind != "power":
        return
    # A wagon on its errand passes a rumour by.
    if (unit := world.state.units.get(event.unit)) and not world.type_of(unit).tons:
        _explore_rumour(world, unit, event.tile)


def _explore_rumour(world: World, unit: Unit, tile: Tile) -> None:
    remove_feature(world, tile, RUMOUR)
    reveal(world, unit.seat, [tile])
    unit.path = []
    scout = world.type_of(unit).scout
    guided = scout and world.effects(unit.seat).has(PeoplesEffect.RUMOUR_LUCK)
    skill = 1 + is_seasoned(world, unit) + guided if scout else 0
    expedition = Expedition(world, unit, tile, skill, guided)
    outcome = expedition.draw()
    world.of(Peoples).rumours_entered += 1
    world.emit(found.RumourExplored(unit.seat, tile, outcome))
    expedition.conclude(outcome)


@dataclass
class Expedition:
    world: World
    unit: Unit
    tile: Tile
    skill: int
    guided: bool
    """A guided scout tries again after a mishap or nothing."""
    luck: int = 0

    def draw(self) -> Outcome:
        rules = self.world.of(RumourRules)
        dice = _dice(self.world)
        tries = 0
        while True:
            tries += 1
            row = max(dice.roll(1, len(rules.table)), min(tries, rules.most_raised))
            self.luck = dice.roll(1, 100) + rules.luck_per_skill * self.skill
            outcome = rules.table[row - 1]
            if outcome in _MISHAPS and not dice.one_in(self.skill + 1):
                outcome = "nothing"
            outcome = self.allowed(outcome)
            if not self.guided or outcome not in (*_MISHAPS, "nothing") or tries >= _MOST_TRIES:
                return outcome

    def allowed(self, outcome: Outcome) -> Outcome:
        """What a rolled outcome becomes here and now."""
        if outcome == "fountain":
            outcome = self._fountain() if is_open(self.world, self.unit.seat) else "golden_city"
        if outcome == "golden_city":
            outcome = self._golden_city()
        if outcome == "lost":
            return self._loss()
        if outcome == "shrine" and self._shrine_keepers() is None:
            return "nothing"
        return outcome

    def _fountain(self) -> Outcome:
        rules = self.world.of(RumourRules)
        heard_of = self.world.of(Peoples).rumours_entered >= rules.fountain_after
        if self.guided or (heard_of and self.world.terrain_id(self.tile) in rules.fountain_on):
            return "fountain"
        return "lost" if self.luck <= rules.fatal_luck else "nothing"

    def _golden_city(self) -> Outcome:
        rules = self.world.of(RumourRules)
        waived = self.guided and _dice(self.world).one_in(rules.city_waived_one_in)
        right_ground = waived or self.world.terrain_id(self.tile) in rules.city_on
        if right_ground and self.world.of(Peoples).golden_cities < rules.most_cities:
            return "golden_city"
        if self.luck <= rules.fatal_luck:
            return "lost"
        return "shrine" if self.luck < rules.poor_luck else "nothing"

    def _loss(self) -> Outcome:
        world, seat, rules = self.world, self.unit.seat, self.world.of(RumourRules)
        if seat not in world.of(Peoples).warned:
            world.of(Peoples).warned.append(seat)
            return "mounds"
        people = colonists(world, seat)
        few_colonies = len(world.colonies_of(seat)) <= rules.spared_colonies
        if people <= rules.spared_colonists and few_colonies:
            return "nothing"
        needed = world.type_of(self.unit).pioneer and people <= rules.spared_pioneer_colonists
        return "nothing" if needed and _dice(world).one_in(2) else "lost"

    def _shrine_keepers(self) -> Seat | None:
        near = villages_near(self.world, self.tile, self.world.of(RumourRules).shrine_distance)
        return next((v.seat for v, _ in near if self.world.has_met(self.unit.seat, v.seat)), None)

    def conclude(self, outcome: Outcome) -> None:
        world, seat, tile, rules = (
            self.world,
            self.unit.seat,
            self.tile,
            self.world.of(RumourRules),
        )
        match outcome:
            case "fountain":
                world.emit(found.FountainFound(seat, tile, rules.fountain_recruits))
                for _ in range(rules.fountain_recruits):
                    send_immigrant(world, seat, by_choice=True)
            case "golden_city":
                world.of(Peoples).golden_cities += 1
                gold = _roll(world, rules.golden_city, self.skill)
                _find_treasure(world, seat, tile, "a_golden_city", gold)
            case "ruins":
                gold = _roll(world, rules.ruins) * (self.skill + 2) // 2
                _find_gold(world, seat, tile, "old_ruins", gold)
            case "gift":
                _find_gold(world, seat, tile, "a_friendly_camp", _roll(world, rules.gift))
            case "mounds":
                world.ask(BurialMounds(seat, self.unit.id, tile, self.luck, self.skill))
            case "lost":
                world.emit(found.ExpeditionLost(seat, tile, self.unit.type))
                remove_unit(world, self.unit, "vanished")
            case "shrine":
                self._trespass()
            case "survivors":
                survivor = create_unit(world, seat, COLONIST, tile)
                world.emit(found.SurvivorsFound(seat, tile, survivor.id))
            case "nothing":
                world.emit(found.NothingFound(seat, tile))

    def _trespass(self) -> None:
        world, seat, rules = self.world, self.unit.seat, self.world.of(RumourRules)
        people = self._shrine_keepers()
        assert people is not None
        offence = _dice(world).roll(1, rules.shrine_roll)
        offence += rules.shrine_alarm * (1 + level_for(world, seat) - self.skill)
        world.emit(found.SacredGroundEntered(seat, self.tile, people))
        change_alarm(world, people, seat, max(0, offence))


def _roll(world: World, find: Find, skill: int = 0) -> int:
    dice = _dice(world).total(find.dice, 1, find.sides)
    return find.times * (find.base + dice + find.per_skill * skill)


def _find_gold(world: World, seat: Seat, tile: Tile, source: str, gold: int) -> None:
    world.nation(seat).gold += gold
    world.emit(found.GoldFound(seat, tile, source, gold))


def _find_treasure(world: World, seat: Seat, tile: Tile, source: str, gold: int) -> None:
    treasure = create_unit(world, seat, world.of(RumourRules).treasure, tile)
    treasure.treasure = gold
    world.emit(found.TreasureFound(seat, tile, treasure.id, source, gold))


class AnswerMounds(Answer[BurialMounds], frozen=True):
    """Dig into burial mounds, or leave them in peace."""

    dig: bool

    def settle(self, world: World, seat: Seat, mounds: BurialMounds) -> None:
        if not self.dig:
            return
        rules, tile = world.of(RumourRules), mounds.tile
        noticed = _is_noticed(world, mounds)
        if mounds.luck < rules.poor_luck:
            world.emit(found.NothingFound(seat, tile))
        elif mounds.luck < (rules.mound_luck if noticed else rules.unnoticed_mound_luck):
            _find_gold(world, seat, tile, "the_mounds", _roll(world, rules.mound_gold))
        else:
            gold = _roll(world, rules.mound_treasure, mounds.skill)
            _find_treasure(world, seat, tile, "the_mounds", gold)


def _is_noticed(world: World, mounds: BurialMounds) -> bool:
    """The nearest village's nation may see the digging, and is outraged if it does."""
    rules = world.of(RumourRules)
    near = villages_near(world, mounds.tile, world.grid.size)
    if not near or not world.has_met(mounds.seat, near[0][0].seat):
        return False
    village, distance = near[0]
    odds = (distance + rules.notice_distance) << mounds.skill
    if not _dice(world).chance(rules.notice_chance, odds):
        return False
    world.emit(found.SacredGroundEntered(mounds.seat, mounds.tile, village.seat))
    outrage(world, village.seat, mounds.seat)
    return True
