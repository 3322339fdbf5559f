"""The news of towns."""

from entrepot.core.ids import SettlementId
from entrepot.kernel import Event, Silent


class TownMade(Event, frozen=True):
    settlement: SettlementId


class CityMade(Event, frozen=True):
    settlement: SettlementId


class TownFedCity(Silent, Event, frozen=True):
    settlement: SettlementId
    city: SettlementId
    food: int


class MilitiaRaised(Event, frozen=True):
    settlement: SettlementId
