"""What a simulated game comes to. These structs are the JSON that `simulate` prints."""

import msgspec

Timeline = dict[str, dict[str, dict[int, float]]]
"""By chart, then by line, then by turn."""


class Player(msgspec.Struct):
    nation: str
    settlements: int
    population: int
    gold: int
    score: int
    monopolies: int


class TurnTimes(msgspec.Struct):
    median: float
    p95: float


class Played(msgspec.Struct, omit_defaults=True):
    seed: int
    turn: int
    digest: str
    ending: str | None
    winner: str | None
    tiles: int
    settlements: int
    units: int
    turn_ms: TurnTimes
    events: dict[str, int]
    players: list[Player]
    timeline: Timeline = {}
    """Kept only for a report."""


class Crashed(msgspec.Struct):
    seed: int
    error: str


Result = Played | Crashed
