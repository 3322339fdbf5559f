"""The map: its ground, its paths and what each seat has seen of it."""

from entrepot.kernel import System
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.land.state import Geography

SYSTEM = System(essential=True, state={"geography": Geography}, effects=LandEffect)
