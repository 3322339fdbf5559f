"""Opening a game to friends, the waiting room, and who sits where afterwards."""

import time
from secrets import randbelow

import msgspec
from msgspec.structs import replace

from entrepot.core.files import BadInput, suggestion
from entrepot.game.commands import play_on
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host import starting
from entrepot.host.chat import Chat, Line
from entrepot.host.party import Party
from entrepot.host.record import GameRecord
from entrepot.host.table import CHAT, HOST, TABLE, Place, Play, Table, Timer, new_mark
from entrepot.kernel import Event, Ruleset, World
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
        raise BadInput("humans: a game with friends needs at least one")
    nations = list(dict.fromkeys(setup.humans or people))
    is_made_anew = manner.waiting_room and not rules.of(ScenarioRules).name
    notes = ["The host chose the seed, from which the map and the dice follow."] * knows_seed
    return _laid(world, nations, manner, notes, setup if is_made_anew else None)


def party_from(saved: GameRecord, manner: Manner, people: int) -> tuple[GameRecord, Facts]:
    """A game of its own. Those who played the save keep their nations, the first as the host."""
    world = saved.world()
    powers = sorted(world.powers(), key=lambda nation: nation.controller != "person")
    if world.state.ending:
        raise BadInput("This game is over.")
    if manner.play == "hot_seat":
        raise BadInput('play: give "together" or "in_order"')
    if people > len(powers):
        raise BadInput(f"people: this game has room for {len(powers)}")
    world.state.seed = secret_seed()
    note = "This game goes on from a save that the host still has. Its dice are new."
    return _laid(world, [nation.id for nation in powers[:people]], manner, [note])


def _laid(
    world: World, nations: list[str], manner: Manner, notes: list[str], setup: Setup | None = None
) -> tuple[GameRecord, Facts]:
    seats = {nation.id: nation.seat for nation in world.state.nations}
    places = [Place(seats[nation], nation, new_mark()) for nation in nations]
    places[HOST].is_taken = True
    table = Table(manner.play, places, manner.timer, manner.waiting_room, setup, world.turn)
    chat = Chat([Line(time.time(), world.turn, note) for note in notes])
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
        starting.NationChoice(each.id, each.name, "", each.colour, each.emblem, each.homeland)
        for each in party.world.powers()
    ]


def begin(party: Party) -> None:
    table = party.table
    if not table.is_waiting:
        raise BadInput("The game has begun already.")
    if table.setup:
        humans = [place.nation for place in table.places]
        world = new_game(party.record.rules, replace(table.setup, humans=humans))
    else:
        world = party.record.world()
    party.start_over(world, _seat_people(world, table))


def place_numbered(party: Party, number: int) -> Place:
    if not 0 <= number < len(party.table.places):
        raise BadInput(f"There is no place {number} at this game.")
    return party.table.places[number]


def choose(party: Party, place: Place, name: str | None, nation: str | None) -> None:
    if name is not None and not name.isprintable():
        raise BadInput("name: it may hold only characters that can be printed")
    others = (plain(party.who(each)) for each in party.table.places if each is not place)
    if name and plain(name) in others:
        raise BadInput("Someone else goes by that name.")
    if nation not in (None, place.nation):
        offered = [each.id for each in nations_on_offer(party)]
        if not party.table.is_waiting:
            raise BadInput("Nations are chosen before the game begins.")
        if nation not in offered:
            raise BadInput(f"There is no such nation. {suggestion(str(nation), offered)}")
    holder = next((each for each in party.table.places if each.nation == nation), place)
    if holder is not place and holder.is_taken:
        raise BadInput("Someone else has chosen that nation.")
    with party.rearranging():
        place.is_taken = True
        if name is not None:
            place.name = name.strip()
        if nation:
            # A place at which nobody has sat down yet makes way.
            holder.nation, place.nation = place.nation, nation
        if holder is not place:
            taken, left = party.nation_of(place), party.nation_of(holder)
            party.announce(f"{taken} has been chosen, so whoever was dealt it now has {left}.")


def set_away(party: Party, place: Place, is_away: bool, why: str = "") -> None:
    if place.is_away != is_away:
        with party.rearranging():
            place.is_away, who = is_away, party.who(place)
            if not is_away:
                party.table.active_turn = party.world.turn
            party.announce(f"The autopilot plays for {who}{why}." if is_away else f"{who} is back.")


def give_away(party: Party, place: Place) -> None:
    with party.rearranging():
        party.announce(f"The host has made a new link for the seat of {party.who(place)}.")
        place.mark, place.name, place.since, place.undoable = new_mark(), "", time.time(), []
        place.is_taken = False


def set_timer(party: Party, seconds: int) -> None:
    table = party.table
    with party.rearranging():
        table.timer, table.active_turn = seconds, party.world.turn
        for place in table.places:
            place.deadline = 0
        party.announce(f"The host has {'set the' if seconds else 'stopped the'} turn timer.")
