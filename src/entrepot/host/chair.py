"""All that one person at a party may ask and do. It answers as a `Session` does."""

import time
from secrets import compare_digest
from typing import Any

from msgspec.structs import replace

from entrepot.core.files import BadInput
from entrepot.core.ids import NOBODY, Seat
from entrepot.core.texts import text
from entrepot.host import screens, seating
from entrepot.host.chat import Line
from entrepot.host.party import Party
from entrepot.host.replies import Bulletin, Outcome, Reason, Sitter, Status, TableView, Verdict
from entrepot.host.session import NotYourView, decoded, stale
from entrepot.host.table import HOST, Place
from entrepot.kernel import Command, nation_name, translated
from entrepot.kernel.cursor import (
    DONE,
    EndTurn,
    ResumeTurn,
    enemy_ahead,
    is_in_company,
)
from entrepot.views.messages import Message, worded


class KeyVoided(PermissionError):
    def __init__(self) -> None:
        super().__init__(text("seat-link-void"))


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
            nation_name=translated(party.world.rules, party.nation_of(place)),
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
        nation = translated(party.world.rules, party.nation_of(place))
        return replace(
            common,
            title=party.title_for(nation),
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
            enemy_ahead="" if enemy == NOBODY else nation_name(world, enemy),
            last_word=next((line.at for line in heard), 0),
        )

    def view(self, screen: str, params: dict[str, Any], seat: Seat | None = None) -> object:
        return screens.view(self.party.world, self._viewer(seat), screen, params)

    def messages(self, seat: Seat | None = None) -> list[Message]:
        told = self.party.record.messages(self._viewer(seat))
        return [worded(self.party.world, each) for each in told]

    def frame(self, turn: int, seat: Seat | None = None) -> bytes:
        if not self.party.world.state.ending:
            raise NotYourView(text("party-watch-later"))
        return self.party.frame(turn, self._viewer(seat))

    def check(self, command: object, seat: Seat) -> Reason | None:
        return self._refusal(self._own(seat), decoded(command))

    def chat(self) -> list[Line]:
        lines = self.party.chat.lines
        return [self._as_read(line) for line in lines if line.reaches(self.number, self.place)]

    def _as_read(self, line: Line) -> Line:
        name = self.party.as_read
        facts = {fact: name(who) for fact, who in line.facts.items()}
        said = text(f"announce-{line.kind}", **facts) if line.kind else line.text
        return replace(line, text=said, name=name(line.name), to_name=name(line.to_name))

    def _own(self, seat: Seat | None) -> Seat:
        if seat not in (None, self.place.seat):
            raise NotYourView(text("seat-not-yours"))
        return self.place.seat

    def _viewer(self, seat: Seat | None) -> Seat:
        if self.party.table.is_waiting:
            raise NotYourView(text("order-not-begun"))
        return self._own(seat)

    def _refusal(self, seat: Seat, command: Command) -> Reason | None:
        if self.party.table.is_waiting:
            return Reason("not_begun", text("order-not-begun"))
        return self.party.refusal(seat, command)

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
            refusal = Reason("no_undo", text("order-no-undo-with-friends"))
        return Outcome(self.status(), refusal)

    def say(self, said: str, to: int | None) -> None:
        party = self.party
        if not said.strip():
            raise BadInput(text("party-nothing-said"))
        hearer = "" if to is None else party.who(seating.place_numbered(party, to))
        with party.rearranging():
            name = party.who(self.place)
            party.say(
                Line(time.time(), party.world.turn, said.strip(), self.number, name, to, hearer)
            )

    def _staleness(self, revision: int) -> Reason | None:
        return None if revision == self.place.revision else stale()
