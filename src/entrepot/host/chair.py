"""All that one person at a party may ask and do. It answers as a `Session` does."""

import time
from secrets import compare_digest
from typing import Any

from msgspec.structs import replace

from entrepot.core.files import BadInput
from entrepot.core.ids import NOBODY, Seat
from entrepot.host import screens, seating
from entrepot.host.chat import Line
from entrepot.host.party import Party
from entrepot.host.replies import Bulletin, Outcome, Reason, Sitter, Status, TableView, Verdict
from entrepot.host.session import STALE, NotYourView, decoded
from entrepot.host.table import HOST, Place
from entrepot.kernel import Command
from entrepot.kernel.cursor import (
    DONE,
    EndTurn,
    ResumeTurn,
    enemy_ahead,
    is_in_company,
)
from entrepot.views.messages import Message, worded

NOT_BEGUN = Reason("not_begun", "The host has not begun the game yet.")
NO_UNDO = Reason(
    "no_undo",
    "Only an order of this turn that rolled and revealed nothing, and that nobody else could have "
    "seen or been touched by, can be taken back.",
)


class KeyVoided(PermissionError):
    def __init__(self) -> None:
        super().__init__("This link no longer opens a seat. Ask the host for a new one.")


def chair_at(party: Party, mark: str | None) -> "Chair":
    """The owner has no mark."""
    if mark is None:
        return Chair(party, HOST, is_guest=False)
    for number, place in enumerate(party.table.places):
        if compare_digest(place.mark, mark):
            return Chair(party, number)
    raise KeyVoided


def bulletins_of(party: Party) -> list[Bulletin]:
    """By place."""
    common, sitters = party.status(), _sitters(party)
    chairs = (Chair(party, number) for number in range(len(sitters)))
    return [Bulletin(each._status_from(common), each._table_of(sitters)) for each in chairs]


def _sitters(party: Party) -> list[Sitter]:
    return [
        Sitter(
            place=number,
            seat=place.seat,
            name=place.name,
            nation=place.nation,
            nation_name=party.nation_of(place),
            taken=place.is_taken,
            awaited=(is_due := party.awaits(place)),
            away=place.is_away,
            out=not party.table.is_waiting and party.world.nation(place.seat).out,
            deadline=place.deadline if is_due else 0,
        )
        for number, place in enumerate(party.table.places)
    ]


class Chair:
    def __init__(self, party: Party, number: int, is_guest: bool = True) -> None:
        self.party, self.number, self.is_guest = party, number, is_guest

    @property
    def place(self) -> Place:
        return self.party.table.places[self.number]

    # Asking

    def status(self) -> Status:
        return self._status_from(self.party.status())

    def table(self) -> TableView:
        return self._table_of(_sitters(self.party))

    def _status_from(self, common: Status) -> Status:
        party, place = self.party, self.place
        nation = party.nation_of(place)
        return replace(
            common,
            title=f"{nation}, {party.record.head.label.date}",
            revision=place.revision,
            edition=place.edition,
            awaited=party.awaits(place),
            seat=place.seat,
            nation=nation,
            hot_seat=False,
            can_undo=bool(place.undoable),
            play=party.table.play,
            waiting=party.table.is_waiting,
            guest=self.is_guest,
        )

    def _table_of(self, sitters: list[Sitter]) -> TableView:
        party, seat = self.party, self.place.seat
        world, table = party.world, party.table
        in_company = is_in_company(world, seat) and not table.is_waiting
        is_done = in_company and world.state.cursor.company[seat] == DONE
        enemy = enemy_ahead(world, seat) if in_company and not is_done else NOBODY
        heard = (
            each for each in reversed(party.chat.lines) if each.reaches(self.number, self.place)
        )
        return TableView(
            place=self.number,
            timer=table.timer,
            sitters=sitters,
            nations=seating.nations_on_offer(party) if table.is_waiting else [],
            resume=Verdict(party.refusal(seat, ResumeTurn())) if is_done else None,
            enemy_ahead="" if enemy == NOBODY else world.nation(enemy).name,
            last_word=next((line.at for line in heard), 0),
        )

    def view(self, screen: str, params: dict[str, Any], seat: Seat | None = None) -> object:
        return screens.view(self.party.world, self._viewer(seat), screen, params)

    def messages(self, seat: Seat | None = None) -> list[Message]:
        told = self.party.record.messages(self._viewer(seat))
        return [worded(self.party.world, each) for each in told]

    def frame(self, turn: int, seat: Seat | None = None) -> bytes:
        if not self.party.world.state.ending:
            raise NotYourView("A game with friends can be watched once it is over.")
        return self.party.frame(turn, self._viewer(seat))

    def check(self, command: object, seat: Seat) -> Reason | None:
        return self._refusal(self._own(seat), decoded(command))

    def chat(self) -> list[Line]:
        return [line for line in self.party.chat.lines if line.reaches(self.number, self.place)]

    def _own(self, seat: Seat | None) -> Seat:
        if seat not in (None, self.place.seat):
            raise NotYourView("That seat is not yours.")
        return self.place.seat

    def _viewer(self, seat: Seat | None) -> Seat:
        if self.party.table.is_waiting:
            raise NotYourView(NOT_BEGUN.text)
        return self._own(seat)

    def _refusal(self, seat: Seat, command: Command) -> Reason | None:
        return NOT_BEGUN if self.party.table.is_waiting else self.party.refusal(seat, command)

    # Acting

    def command(self, given: object, seat: Seat, revision: int) -> Outcome:
        seat, command = self._own(seat), decoded(given)
        if refusal := self._staleness(revision) or self._refusal(seat, command):
            return Outcome(self.status(), refusal)
        told = self.party.obey(self.place, command)
        return Outcome(self.status(), messages=told)

    def autopilot(self, seat: Seat, revision: int) -> Outcome:
        seat, refusal = self._own(seat), self._staleness(revision)
        if not refusal and not self.party.awaits(self.place):
            refusal = self._refusal(seat, EndTurn())
        told = [] if refusal else self.party.fly(self.place)
        return Outcome(self.status(), refusal, told)

    def undo(self, seat: Seat, revision: int) -> Outcome:
        self._own(seat)
        refusal = self._staleness(revision)
        if not refusal and not (self.place.undoable and self.party.take_back(self.place)):
            refusal = NO_UNDO
        return Outcome(self.status(), refusal)

    def say(self, text: str, to: int | None) -> None:
        party = self.party
        if not text.strip():
            raise BadInput("text: there is nothing to say")
        hearer = "" if to is None else party.who(seating.place_numbered(party, to))
        with party.rearranging():
            name = party.who(self.place)
            party.say(
                Line(time.time(), party.world.turn, text.strip(), self.number, name, to, hearer)
            )

    def _staleness(self, revision: int) -> Reason | None:
        return None if revision == self.place.revision else STALE
