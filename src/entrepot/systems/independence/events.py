"""The news of independence."""

from entrepot.kernel import Event, Rank, Seat, SettlementId, Tile


class _News(Event, frozen=True):
    topic = "independence"


class IndependenceDeclared(_News, frozen=True):
    rank = Rank.URGENT
    public = True


class IndependenceGranted(_News, frozen=True):
    rank = Rank.NOTABLE
    public = True


class Succession(_News, frozen=True):
    other: Seat

    rank = Rank.NOTABLE
    public = True


class Mobilised(_News, frozen=True):
    settlement: SettlementId
    units: int

    rank = Rank.NOTABLE


class RoyalForceLanded(_News, frozen=True):
    other: Seat
    settlement: SettlementId
    units: int

    rank = Rank.URGENT


class UnitsOverrun(_News, frozen=True):
    tile: Tile
    units: int

    rank = Rank.URGENT


class ToryUprising(_News, frozen=True):
    other: Seat
    settlement: SettlementId
    units: int

    rank = Rank.URGENT


class Intervention(_News, frozen=True):
    ally: Seat

    rank = Rank.URGENT
    public = True


class AllyLanded(_News, frozen=True):
    settlement: SettlementId
    units: int

    rank = Rank.NOTABLE


class DefeatLooms(_News, frozen=True):
    percent: int
    ports: int

    rank = Rank.URGENT


class IndependenceWon(_News, frozen=True):
    other: Seat

    rank = Rank.URGENT
    public = True


class RevolutionCrushed(_News, frozen=True):
    other: Seat

    rank = Rank.URGENT
    public = True


class Dismissed(_News, frozen=True):
    rank = Rank.URGENT
    public = True


class Retired(_News, frozen=True):
    rank = Rank.URGENT
    public = True


class RetirementNears(_News, frozen=True):
    year: int

    rank = Rank.URGENT
