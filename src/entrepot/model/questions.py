"""Every question that a game can leave open."""

from typing import TypeAlias

from entrepot.model.congress import FatherChoice
from entrepot.model.crises import ConcessionDemanded, DarkAgeOffer
from entrepot.model.diplomacy import EndeavourProposed, PeaceDealProposed
from entrepot.model.europe import (
    CarriageOffer,
    CrossingOffer,
    FrigateOffer,
    ImmigrantChoice,
    MercenaryOffer,
    PurchaseOffer,
    TaxRaise,
)
from entrepot.model.independence import SideAwaited
from entrepot.model.peoples_events import (
    LandClaim,
    SaleOffer,
    TreatyOffer,
    VisitorsRequest,
    WaresOffer,
)
from entrepot.model.rumours import BurialMounds
from entrepot.model.treaties import EnvoyWaiting
from entrepot.model.war import LootOffered

AnyQuestion: TypeAlias = (
    FatherChoice
    | TaxRaise
    | ConcessionDemanded
    | DarkAgeOffer
    | FrigateOffer
    | MercenaryOffer
    | CarriageOffer
    | ImmigrantChoice
    | PurchaseOffer
    | CrossingOffer
    | TreatyOffer
    | LandClaim
    | SaleOffer
    | WaresOffer
    | VisitorsRequest
    | BurialMounds
    | LootOffered
    | EnvoyWaiting
    | SideAwaited
    | EndeavourProposed
    | PeaceDealProposed
)
