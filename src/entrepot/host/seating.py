"""Opening a game to friends, the waiting room, and who sits where afterwards."""

import time
from secrets import randbelow

import msgspec
from msgspec.structs import replace

from entrepot.core.files import BadInput, suggestion
from entrepot.core.texts import text
from entrepot.game.commands import play_on
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host import starting
from entrepot.host.chat import Chat, announcement
from entrepot.host.party import Party
from entrepot.host.record import GameRecord
from entrepot.host.table import CHAT, HOST, TABLE, Place, Play, Table, Timer, new_mark
from entrepot.kernel import Event, Ruleset, World, nation_name
from entrepot.storage import codec
from entrepot.systems.scenarios.rules import ScenarioRules
from entrepot.systems.settlements.names import plain

Facts = dict[str, bytes]


class Manner(msgspec.Struct, forbid_unknown_fields=True):
    """How a game is played. These stand in a new game's `setup`, beside the world's settings."""

    play: Play = "hot_seat"
    timer: Timer = 0
    waiting_room: bool = False


def secret_seed() -> int:
    """The dice follow from it, so it must be too large to find by trying."""
    return randbelow(starting.LARGEST_SEED)


def new_party(
    rules: Ruleset, setup: Setup, manner: Manner, knows_seed: bool
) -> tuple[GameRecord, Facts]:
    world = new_game(rules, setup)
    people = [each.id for each in world.powers() if each.controller == "person"]
    if not people:
        raise BadInput(text("party-needs-a-person"))
    nations = list(dict.fromkeys(setup.humans or people))
    is_made_anew = manner.waiting_room and not rules.of(ScenarioRules).name
    notes = ["seed"] * knows_seed
    return _laid(world, nations, manner, notes, setup if is_made_anew else None)


def party_from(saved: GameRecord, manner: Manner, people: int) -> tuple[GameRecord, Facts]:
    """A game of its own. Those who played the save keep their nations, the first as the host."""
    world = saved.world()
    powers = sorted(world.powers(), key=lambda nation: nation.controller != "person")
    if world.state.ending:
        raise BadInput(text("party-game-over"))
    if manner.play == "hot_seat":
        raise BadInput(text("party-needs-a-manner"))
    if people > len(powers):
        raise BadInput(text("party-too-many", most=len(powers)))
    world.state.seed = secret_seed()
    return _laid(world, [nation.id for nation in powers[:people]], manner, ["from-a-save"])


def _laid(
    world: World, nations: list[str], manner: Manner, notes: list[str], setup: Setup | None = None
) -> tuple[GameRecord, Facts]:
    seats = {nation.id: nation.seat for nation in world.state.nations}
    places = [Place(seats[nation], nation, new_mark()) for nation in nations]
    places[HOST].is_taken = True
    table = Table(manner.play, places, manner.timer, manner.waiting_room, setup, world.turn)
    chat = Chat([announcement(world.turn, note) for note in notes])
    events = [] if table.is_waiting else _seat_people(world, table)
    facts = {TABLE: codec.encode(table), CHAT: codec.encode(chat)}
    return GameRecord.begin(world, events=events), facts


def _seat_people(world: World, table: Table) -> list[Event]:
    chosen = [place.nation for place in table.places]
    for nation in world.state.nations:
        if nation.id in chosen:
            nation.seat_a_person()
        elif nation.controller == "person" and not nation.out:
            nation.seat_the_computer(world.state.handicap)
    world.state.together = table.play == "together"
    world.history.clear()
    return play_on(world)


def nations_on_offer(party: Party) -> list[starting.NationChoice]:
    if party.table.setup:
        return starting.nation_choices(party.world.rules)
    return [
        starting.NationChoice(
            each.id,
            nation_name(party.world, each.seat),
            "",
            each.colour,
            each.emblem,
            each.homeland,
        )
        for each in party.world.powers()
    ]


def begin(party: Party) -> None:
    table = party.table
    if not table.is_waiting:
        raise BadInput(text("party-has-begun"))
    if table.setup:
        humans = [place.nation for place in table.places]
        world = new_game(party.record.rules, replace(table.setup, humans=humans))
    else:
        world = party.record.world()
    party.start_over(world, _seat_people(world, table))


def place_numbered(party: Party, number: int) -> Place:
    if not 0 <= number < len(party.table.places):
        raise BadInput(text("seat-no-such-place", number=str(number)))
    return party.table.places[number]


def choose(party: Party, place: Place, name: str | None, nation: str | None) -> None:
    if name is not None and not name.isprintable():
        raise BadInput(text("seat-name-unprintable"))
    others = (plain(party.who(each)) for each in party.table.places if each is not place)
    if name and plain(name) in others:
        raise BadInput(text("seat-name-taken"))
    if nation not in (None, place.nation):
        offered = [each.id for each in nations_on_offer(party)]
        if not party.table.is_waiting:
            raise BadInput(text("seat-nation-too-late"))
        if nation not in offered:
            raise BadInput(text("seat-no-such-nation", hint=suggestion(str(nation), offered)))
    holder = next((each for each in party.table.places if each.nation == nation), place)
    if holder is not place and holder.is_taken:
        raise BadInput(text("seat-nation-taken"))
    with party.rearranging():
        place.is_taken = True
        if name is not None:
            place.name = name.strip()
        if nation:
            # A place at which nobody has sat down yet makes way.
            holder.nation, place.nation = place.nation, nation
        if holder is not place:
            taken, left = party.nation_of(place), party.nation_of(holder)
            party.announce("swapped", taken=taken, left=left)


def set_away(party: Party, place: Place, is_away: bool, why: str = "away") -> None:
    """`why` is the kind of announcement that says they have gone."""
    if place.is_away != is_away:
        with party.rearranging():
            place.is_away, who = is_away, party.who(place)
            if not is_away:
                party.table.active_turn = party.world.turn
            party.announce(why if is_away else "back", who=who)


def give_away(party: Party, place: Place) -> None:
    with party.rearranging():
        party.announce("new-link", who=party.who(place))
        place.mark, place.name, place.since, place.undoable = new_mark(), "", time.time(), []
        place.is_taken = False


def set_timer(party: Party, seconds: int) -> None:
    table = party.table
    with party.rearranging():
        table.timer, table.active_turn = seconds, party.world.turn
        for place in table.places:
            place.deadline = 0
        party.announce("timer-set" if seconds else "timer-stopped")
