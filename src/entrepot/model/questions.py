"""Every question that a game can leave open."""

from typing import TypeAlias

from entrepot.model.treaties import EnvoyWaiting
from entrepot.model.war import LootOffered

AnyQuestion: TypeAlias = LootOffered | EnvoyWaiting
