"""Everything about a game that is saved."""

from msgspec import field

from entrepot.core.ids import NOBODY, Seat, SettlementId, UnitId
from entrepot.model.base import Event, Rank, Record
from entrepot.model.crises import Crisis
from entrepot.model.demand import Commerce
from entrepot.model.diplomacy import Diplomacy
from entrepot.model.europe import Europe
from entrepot.model.faith import Faith
from entrepot.model.homelands import Geography
from entrepot.model.independence import Independence
from entrepot.model.land import Map
from entrepot.model.legacies import Chronicle
from entrepot.model.nations import Nation
from entrepot.model.outposts import CharterAccount
from entrepot.model.peoples import Peoples, Village
from entrepot.model.questions import AnyQuestion
from entrepot.model.settlements import Settlement
from entrepot.model.units import Unit
from entrepot.model.unrest import Unrest
from entrepot.model.war import War
from entrepot.model.warehouses import Shipping


class Options(Record):
    open_books: bool = True
    """Show forecasts made from the market's hidden counters."""
    cheats: bool = False
    quirks: dict[str, bool] = {}
    """True keeps the original's behaviour. A quirk not named here is as the ruleset has it."""


class Cursor(Record):
    """The next step to run. Once every seat has played, `seat` is NOBODY for the round's end."""

    seat: Seat = 0
    step: str = ""
    """The step's name; empty for the first."""


class Ending(Record):
    kind: str
    winner: Seat = NOBODY
    cause: str = ""


class GameState(Record):
    seed: int
    difficulty: str
    map: Map
    options: Options = field(default_factory=Options)
    turn: int = 0
    cursor: Cursor = field(default_factory=Cursor)
    rolls: dict[str, int] = {}
    """How often each random stream has been rolled."""
    last_id: int = 0
    nations: list[Nation] = []
    units: dict[UnitId, Unit] = {}
    settlements: dict[SettlementId, Settlement] = {}
    villages: dict[int, Village] = {}
    questions: list[AnyQuestion] = []
    peoples: Peoples = field(default_factory=Peoples)
    war: War = field(default_factory=War)
    independence: Independence = field(default_factory=Independence)
    geography: Geography = field(default_factory=Geography)
    chronicle: Chronicle = field(default_factory=Chronicle)
    shipping: Shipping = field(default_factory=Shipping)
    charters: dict[Seat, CharterAccount] = {}
    commerce: Commerce = field(default_factory=Commerce)
    faith: Faith = field(default_factory=Faith)
    diplomacy: Diplomacy = field(default_factory=Diplomacy)
    europe: Europe = field(default_factory=Europe)
    unrest: Unrest = field(default_factory=Unrest)
    crisis: Crisis = field(default_factory=Crisis)
    ending: Ending | None = None


class GameEnded(Event, frozen=True):
    ending: str

    text = "The game is over."
    rank = Rank.URGENT
    public = True
