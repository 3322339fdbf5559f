"""Colonies, their people, their work and their stores."""

from entrepot.kernel import BELLS, HAMMERS, System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.hooks import REACTIONS, SCREENS, SEAT_STEPS
from entrepot.systems.settlements.colony_turn import COLONY_STEPS, alone, run_settlements
from entrepot.systems.settlements.food import give_birth, go_hungry
from entrepot.systems.settlements.legal import SETTLEMENT_VALUES
from entrepot.systems.settlements.liberty import count_rebels, ring_bells
from entrepot.systems.settlements.mines import wear_mines
from entrepot.systems.settlements.play.pioneers import run_pioneers
from entrepot.systems.settlements.production import deliver
from entrepot.systems.settlements.projects import build
from entrepot.systems.settlements.rehearsal import REHEARSED, Rehearsal, Rehearsed
from entrepot.systems.settlements.rules import LibertyRules, SettlementEffect
from entrepot.systems.settlements.schools import learn_by_doing, teach
from entrepot.systems.settlements.stores import collect_lumber, discard_excess
from entrepot.systems.settlements.subsidy import pay_subsidy
from entrepot.systems.settlements.views.colonist import colonist_view
from entrepot.systems.settlements.views.colony import colony_view
from entrepot.systems.settlements.views.construction import projects_view
from entrepot.systems.settlements.workers import return_displaced
from entrepot.systems.units.play.player import AUTOMATION

SYSTEM = System(
    essential=True,
    rules={"liberty": LibertyRules},
    effects=SettlementEffect,
    adds=[
        CANDIDATES.add(needs="", rank=0, **SETTLEMENT_VALUES),
        SEAT_STEPS.add(subsidy=pay_subsidy, settlements=run_settlements, rebels=count_rebels),
        COLONY_STEPS.add(
            deliver,
            hunger=go_hungry,
            liberty=lambda world, colony, made: ring_bells(world, colony, made.output(BELLS)),
            teach=alone(teach),
            learn=alone(learn_by_doing),
            birth=alone(give_birth),
            build=lambda world, colony, made: build(world, colony, made.net(HAMMERS)),
            discard_excess=alone(discard_excess),
            mines=alone(wear_mines),
            return_to_work=alone(return_displaced),
        ),
        REHEARSED.add(
            subsidy=Rehearsed("subsidy"),
            settlements=Rehearsed("settlements", Rehearsal.run_settlements),
            work=Rehearsed("cleared_forest"),
        ),
        REACTIONS.add(collect_lumber),
        SCREENS.add(colony_view, colonist_view, projects_view),
        AUTOMATION.add(run_pioneers),
    ],
)
