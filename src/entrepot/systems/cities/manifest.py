"""Settlements as cities, with districts, ruins and happiness, in an age of legacies."""

from typing import Annotated

from entrepot.core.checks import Names
from entrepot.kernel import EffectSource, System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.hooks import REACTIONS, ROUND_STEPS, SCREENS, SEAT_STEPS
from entrepot.kernel.views import COLONY_GAUGES, TILE_NOTES
from entrepot.systems.cities import growth, play, review, urban, views, watch
from entrepot.systems.cities.city_states import run_city_state, stand_together
from entrepot.systems.cities.discoveries import uncover_deposits
from entrepot.systems.cities.happiness import housing
from entrepot.systems.cities.ruins import build_over_ruin
from entrepot.systems.cities.rules import (
    PLAGUE,
    AgeRules,
    CityEffect,
    CityRules,
    StartRules,
    Wonder,
)
from entrepot.systems.settlements import food, projects
from entrepot.systems.settlements.colony_turn import COLONY_STEPS
from entrepot.systems.settlements.legal import in_reach
from entrepot.systems.settlements.play.fields import housing_of
from entrepot.systems.settlements.production import city_yields
from entrepot.systems.settlements.rehearsal import REHEARSED, Rehearsed
from entrepot.systems.units.play.player import AUTOMATION
from entrepot.systems.war.fighters import stand_in

SYSTEM = System(
    rules={
        "disasters": dict[Annotated[str, Names("disaster", also=(PLAGUE,))], EffectSource],
        "wonders": dict[str, Wonder],
        "start": StartRules,
        "cities": CityRules,
        "age": AgeRules,
    },
    effects=CityEffect,
    adds=[
        CANDIDATES.add(plan_district__tile=in_reach),
        SEAT_STEPS.add(cities=review.review_cities, city_state=run_city_state),
        SEAT_STEPS.add(watch=watch.rally_the_watch),
        stand_in.add(watch.watchmen),
        REACTIONS.add(watch.thin_the_watch),
        COLONY_STEPS.add(city=review.run_city),
        ROUND_STEPS.add(deposits=uncover_deposits),
        REHEARSED.add(deposits=Rehearsed("new_deposits"), cities=Rehearsed("natural_wonders")),
        REACTIONS.add(review.look_for_wonders, review.finish_work, rank=-1),
        REACTIONS.add(stand_together, build_over_ruin, review.hold_within_means, rank=-1),
        city_yields.add(growth.add_city_yields),
        food.growth_food.add(growth.food_to_grow),
        food.most_citizens.add(growth.largest_size),
        projects.works.add(lambda world: world.of(CityRules).works),
        projects.project_hammers.add(urban.hammers_for),
        projects.check_ground.add(urban.check_urban),
        projects.crew_of.add(urban.send_off_citizen),
        housing_of.add(lambda world, city: housing(world, city).total),
        SCREENS.add(views.city_view),
        TILE_NOTES.add(views.land_notes, rank=-1),
        COLONY_GAUGES.add(views.city_gauges),
        AUTOMATION.add(play.develop_deposits),
    ],
)
