"""Games with friends, for the tests of hosting and serving them."""

from entrepot.host import seating
from entrepot.host.chair import Chair
from entrepot.host.record import GameRecord
from tests.scenario import Scenario

WIDE = "\n".join(["~" * 26 + "==", *["~" + "." * 22 + "~~~=="] * 6, "~" * 26 + "=="])


def three_coasts(**options):
    """England, France and Spain each have a colony and a soldier, out of each other's sight."""
    game = Scenario(WIDE, nations=("england", "france", "spain", "netherlands"), **options)
    for seat, x in enumerate((2, 11, 20)):
        game.colony(x, 1, seat=seat)
        game.unit("soldier", x, 4, seat=seat)
    return game


def opened_to_friends(library, world, people=3, play="together", **manner):
    manner = seating.Manner(play, **manner)
    return library.add(*seating.party_from(GameRecord.begin(world), manner, people))


def chairs_at(library, game):
    party = library.session(game)
    return [Chair(party, number) for number in range(len(party.table.places))]


def order(chair, do, **fields):
    status = chair.status()
    return chair.command({"do": do, **fields}, status.seat, status.revision)


def soldier_of(chair):
    return next(u for u in chair.party.world.units_of(chair.place.seat) if u.type == "soldier")
