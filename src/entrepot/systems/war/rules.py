"""The tables of a ruleset for war and treaties."""

from typing import Annotated, Literal

from entrepot.core.checks import Entries, Names
from entrepot.core.ids import ProfessionId, UnitTypeId
from entrepot.kernel import Natural, On, Positive, Radius, Rule, Step, scopes

Topic = Literal["recall_privateers", "withdraw", "tribute", "treaty"]
Favour = Literal["pay_to_withdraw", "threaten", "gift", "join_war"]
Motive = Literal[
    "", "border", "grudge", "conqueror", "runaway", "enmity", "ambition", "pact", "bargain", "king"
]


class Graded(Rule, frozen=True):
    """A figure that changes by `step` with each level of difficulty."""

    base: int
    step: int = 0

    def at(self, level: int) -> int:
        return self.base + self.step * level


class TreatyRules(Rule, frozen=True):
    grievance_turns: Natural
    talks_every: Natural
    talks_after_treaty: Natural
    near: Radius
    rank_per_colony: Natural
    gold_per_rank: Positive
    overawed_at: Positive
    hostile_from_turn: Graded
    envied_colonies: Natural
    tribute: Graded
    grievance_multiplier: Positive
    most_tribute: Natural
    withdrawal_price: Graded
    gift_at_power: Positive
    gift_share: Positive
    most_gift: Natural
    alliance_share: Positive
    alliance_per_power: Natural
    alliance_price: tuple[Natural, Natural]
    peacemaker_divisor: Positive
    truce_turns: Graded
    betrayal_one_in: Positive
    computers_quiet_until: Natural
    computers_review_every: Positive
    computers_war_percent: Natural
    troops_remembered_turns: Natural = 10


Fate = Literal["", "demoted", "captured", "destroyed", "damaged", "sunk"]


class Mercy(Rule, frozen=True):
    """How one of the easier difficulties softens a human's fights."""

    early_relief_one_in: Natural = 0
    early_divisor: Positive = 1
    spares_stand_in: bool = False
    defence_divisor: Positive = 1
    attack_multiplier: Positive = 1


class CombatRules(Rule, frozen=True):
    """Cover is counted in quarters of a defender's strength."""

    points_per_stat: Positive
    attack_percent: Natural
    veteran: ProfessionId
    veteran_percent: Natural
    colony_cover: Natural
    cover_per_wall: Natural
    village_cover: Annotated[list[Natural], Entries(4)]
    capital_multiplier: Positive
    fortified_cover: Natural
    fortified_up_to: Natural
    armed_from: Positive
    unarmed_divisor: Positive
    field_artillery_divisor: Positive
    walled_artillery_multiplier: Positive
    bombard_percent: Natural
    crown_field_percent: Graded
    human_edge: Graded
    chief_colony_edge: Graded
    early_turns: Natural
    mercy: dict[Annotated[str, Names("difficulty", ("difficulties",))], Mercy]
    stand_in: Natural
    militia: Natural
    militia_muskets: Natural
    village_horses: Natural
    hopeless_against_artillery: list[UnitTypeId]
    demotions: dict[UnitTypeId, UnitTypeId]
    prizes: list[UnitTypeId]
    promotions: dict[ProfessionId, ProfessionId]
    promotion_ease: dict[ProfessionId, Natural]
    continentals: dict[UnitTypeId, UnitTypeId]
    bells_kept: tuple[Natural, Positive]


class NavalRules(Rule, frozen=True):
    speed_base: Natural
    speed_per_move: Natural
    speed_per_filled_hold: Natural
    speed_multipliers: dict[UnitTypeId, Positive]
    speed_bonuses: dict[UnitTypeId, Natural]
    privateer: UnitTypeId
    frigate: UnitTypeId
    crown_ship: UnitTypeId
    unmasked_percent: Graded
    most_work: dict[UnitTypeId, Positive]
    shore_work_multiplier: Positive
    drydock_work: Positive
    port_work: Positive
    large_fleet: Natural
    obsolete_from_turn: dict[UnitTypeId, Natural]
    colonists_per_hold: Positive
    holds_needed: tuple[Natural, Natural]
    fort_walls: Positive
    fort_guns: Natural
    fort_drag: Natural
    fortress_walls: Positive


class WarEffect(On):
    ATTACK = "attack", Step("nation", scopes.UNITS)  # on the base figure, as is the next
    DEFENCE = "defence", Step("nation", scopes.UNITS)
    STRENGTH = "strength", Step("nation", scopes.UNITS_OR_DOMAIN)
    BATTLE = "battle", Step("nation")  # on either side, after the ground and the arms
    ATTACK_ON_VILLAGES = "attack_on_villages", Step("nation", needs="peoples")
    SURE_PROMOTION = "sure_promotion", Step("nation", switch=True)
    MILITIA = "militia", Step("settlement", switch=True)
    PEACEMAKER = "peacemaker", Step("nation", switch=True)
    FOREIGN_REPORTS = "foreign_reports", Step("nation", switch=True)
    OUTPOST_DEFENCE = "outpost_defence", Step("settlement", needs="outposts")
