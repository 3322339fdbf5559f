"""A computer player's turn: its tasks, in order of their claim on units and gold."""

from collections.abc import Callable
from typing import NamedTuple

from entrepot.ai import congress, crises
from entrepot.ai.cities.deposits import develop_deposits
from entrepot.ai.cities.research import choose_studies
from entrepot.ai.cities.settlers import hurry_settlers, lead_settlers
from entrepot.ai.diplomacy import answer_proposal, negotiate
from entrepot.ai.economy import exploring, governor, own_units, pioneers, port, settling, shipping
from entrepot.ai.europe import answers as europe_answers
from entrepot.ai.europe.business import do_business
from entrepot.ai.faith.turn import tend_faith
from entrepot.ai.peoples import answers as peoples_answers
from entrepot.ai.peoples.turn import deal_with_peoples
from entrepot.ai.player import Issue, Player
from entrepot.ai.standstills import report_standstills
from entrepot.ai.trade.colonies import convert_outposts
from entrepot.ai.trade.explorers import lead_explorers, roam_abroad
from entrepot.ai.trade.markets import choose_markets
from entrepot.ai.trade.packets import keep_packets, lend_ships
from entrepot.ai.trade.stores import tend_stores
from entrepot.ai.unrest import put_down_revolts
from entrepot.ai.war import answers as war_answers
from entrepot.ai.war.navy import sail_warships
from entrepot.ai.war.revolution import declare_when_ready
from entrepot.ai.war.turn import command_army
from entrepot.core.ids import Seat
from entrepot.game.cursor import EndTurn, awaited
from entrepot.model.base import Command, Question
from entrepot.model.world import World


class Task(NamedTuple):
    system: str
    run: Callable[[Player], None]
    automation: bool = False
    """It also serves a person, for whom `free_units` gives only the automated ones."""


_TASKS: tuple[Task, ...] = (
    Task("unrest", put_down_revolts),
    Task("settlements", settling.found_first_colony),
    Task("demand", keep_packets),
    Task("outposts", lead_explorers, automation=True),
    Task("outposts", roam_abroad, automation=True),
    Task("demand", choose_markets),
    Task("warehouses", tend_stores),
    Task("europe", shipping.sell_cargoes, automation=True),
    Task("europe", own_units.buy_and_equip),
    Task("europe", port.buy_ship),
    Task("peoples", deal_with_peoples),
    Task("outposts", convert_outposts),
    Task("europe", do_business),
    Task("crises", crises.play_crisis),
    Task("diplomacy", negotiate),
    Task("faith", tend_faith, automation=True),
    Task("war", command_army),
    Task("units", exploring.run_explorers, automation=True),
    Task("units", pioneers.run_pioneers, automation=True),
    Task("advances", choose_studies),
    Task("cities", lead_settlers),
    Task("cities", hurry_settlers),
    Task("settlements", settling.settle),
    Task("europe", port.invest),
    Task("settlements", governor.govern, automation=True),
    Task("cities", develop_deposits, automation=True),
    # Last, once every task has booked its rides.
    Task("war", sail_warships),
    Task("demand", lend_ships),
    Task("europe", shipping.run_ships, automation=True),
    Task("independence", declare_when_ready),
)

# Each answers the questions of its own system, and gives None for the rest.
_ANSWERS: tuple[Callable[[Player, Question], Command | None], ...] = (
    war_answers.answer,
    congress.answer,
    peoples_answers.answer,
    europe_answers.answer,
    answer_proposal,
    crises.answer,
)


def play_turn(world: World, seat: Seat, issue: Issue) -> None:
    """Answer and give orders for the awaited seat until its turn is over."""
    player = Player(world, seat, issue, _answer)
    _answer(player)
    for task in _TASKS:
        if world.uses(task.system) and _is_playing(player):
            task.run(player)
    player.do(EndTurn())


def run_automation(world: World, seat: Seat, issue: Issue) -> None:
    """Run a person's governors and automated units. Questions are left for the person."""
    player = Player(world, seat, issue, None)
    for task in _TASKS:
        if task.automation and world.uses(task.system) and _is_playing(player):
            task.run(player)
    report_standstills(player)


def _is_playing(player: Player) -> bool:
    return awaited(player.world) == player.seat and player.world.turn == player.turn


def _answer(player: Player) -> None:
    while _is_playing(player) and (question := player.world.question(player.seat)):
        command = next((c for answer in _ANSWERS if (c := answer(player, question))), None)
        if command is None or not player.do(command):
            raise RuntimeError(f"no answer that is allowed to {question}: tried {command}")
