"""A computer player's turn: the systems' tasks, in order of their claim on units and gold."""

from collections.abc import Callable, Collection, Mapping
from functools import cache

from entrepot.core.ids import Seat
from entrepot.kernel import Question, World
from entrepot.kernel.cursor import EndTurn, is_awaited
from entrepot.rivals.standstills import report_standstills
from entrepot.systems.units.play.player import ANSWERS, AUTOMATION, COMPUTER_TASKS, Issue, Player

_ANY_OTHER = "*"
_ORDER = (
    *("put_down_revolts", "found_first_colony", "keep_packets", "lead_explorers", "roam_abroad"),
    *("choose_markets", "tend_stores", "sell_cargoes", "arm_in_peril", "hurry_schools"),
    *("buy_and_equip", "buy_ship", "deal_with_peoples", "convert_outposts", "charter_depots"),
    *("do_business", "play_crisis", "negotiate"),
    *(
        "tend_faith",
        "plan_campaign",
        "send_envoys",
        "command_army",
        _ANY_OTHER,
        "run_explorers",
        "run_pioneers",
        "choose_studies",
    ),
    "study_industry",
    *("lead_settlers", "hurry_settlers", "settle", "invest", "spend", "govern", "develop_deposits"),
    # Last, once every task has booked its rides.
    *("sail_warships", "lend_ships", "run_ships", "declare_when_ready"),
)


PARTS = {
    "settlements": ("govern", "keep_towns", "develop_deposits", "tend_stores", "put_down_revolts"),
    "settling": ("found_first_colony", "lead_settlers", "hurry_settlers", "settle", "run_pioneers"),
    "explorers": (
        "lead_explorers",
        "roam_abroad",
        "run_explorers",
        "convert_outposts",
        "charter_depots",
    ),
    "port": ("sell_cargoes", "buy_and_equip", "buy_ship", "do_business", "invest"),
    "budget": ("spend", "hurry_schools"),
    "ships": ("keep_packets", "choose_markets", "lend_ships", "run_ships"),
    "army": (
        "arm_in_peril",
        "plan_campaign",
        "command_army",
        "sail_warships",
        "declare_when_ready",
    ),
    "faith": ("tend_faith",),
    "diplomacy": ("negotiate", "send_envoys", "deal_with_peoples", "play_crisis"),
    "studies": ("choose_studies", "study_industry"),
    "questions": (),
}
"""The parts of a realm that a script can leave to the computer, with their tasks."""


def play_parts(world: World, seat: Seat, issue: Issue, parts: Collection[str]) -> None:
    """The turn goes on afterwards. Questions that the orders raise are answered."""
    player = Player(world, seat, issue, _answer)
    if "questions" in parts:
        _answer(player)
    tasks = {**world.named(COMPUTER_TASKS), **world.named(AUTOMATION)}
    wanted = [name for part in parts for name in PARTS[part] if name in tasks]
    _run(player, {} if world.question(seat) else {name: tasks[name] for name in wanted})


def play_turn(world: World, seat: Seat, issue: Issue, kind: type[Player] = Player) -> None:
    """Answer and give orders for the awaited seat until its turn is over."""
    player = kind(world, seat, issue, _answer)
    _answer(player)
    _run(player, {**world.named(COMPUTER_TASKS), **world.named(AUTOMATION)})
    player.do(EndTurn())


def run_automation(world: World, seat: Seat, issue: Issue) -> None:
    """Run a person's governors and automated units. Questions are left for the person."""
    player = Player(world, seat, issue, None)
    _run(player, world.named(AUTOMATION))
    report_standstills(player)


def _run(player: Player, tasks: Mapping[str, Callable[[Player], None]]) -> None:
    for name in sorted(tasks, key=_place):
        if _is_playing(player):
            tasks[name](player)


@cache
def _place(task: str) -> int:
    return _ORDER.index(task if task in _ORDER else _ANY_OTHER)


def _is_playing(player: Player) -> bool:
    return is_awaited(player.world, player.seat) and player.world.turn == player.turn


def answer_early(world: World, seat: Seat, issue: Issue) -> None:
    """Answer what need not wait for the seat's turn."""
    while (question := world.question(seat)) and question.out_of_turn and not world.state.ending:
        _settle(Player(world, seat, issue, lambda _: None), question)


def _answer(player: Player) -> None:
    while _is_playing(player) and (question := player.world.question(player.seat)):
        _settle(player, question)


def _settle(player: Player, question: Question) -> None:
    answers = (answer(player, question) for answer in player.world.added(ANSWERS, type(question)))
    command = next(filter(None, answers), None)
    if command is None or not player.do(command):
        raise RuntimeError(f"no answer that is allowed to {question}: tried {command}")
