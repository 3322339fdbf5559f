"""Every question that a game can leave open."""

from typing import TypeAlias

from entrepot.model.base import Question

AnyQuestion: TypeAlias = Question
