"""Fighting by land and sea, and treaties between the powers."""

from entrepot.core.ids import NOBODY, NOWHERE
from entrepot.kernel import System
from entrepot.kernel.candidates import CANDIDATES, always
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import REACTIONS, SEAT_STEPS
from entrepot.kernel.views import ENCOUNTERS, WORDINGS
from entrepot.systems.units.play.player import ANSWERS
from entrepot.systems.units.watch import is_everyones_enemy
from entrepot.systems.war import play
from entrepot.systems.war.coast import fire_forts, pass_enemies
from entrepot.systems.war.favours import is_listening
from entrepot.systems.war.forces import is_privateer
from entrepot.systems.war.guess import guess_war
from entrepot.systems.war.memory import count_losses, look_out
from entrepot.systems.war.repairs import repair_ships
from entrepot.systems.war.rivalry import join_kings_war, review_treaties
from entrepot.systems.war.rules import CombatRules, NavalRules, TreatyRules, WarEffect
from entrepot.systems.war.stances import partners
from entrepot.systems.war.state import War
from entrepot.systems.war.talks import notice_neighbours
from entrepot.systems.war.views.encounters import attack_prospect, talks_prospect
from entrepot.systems.war.views.envoys import word_envoy, word_loot

SYSTEM = System(
    essential=True,
    state={"war": War},
    rules={"combat": CombatRules, "naval": NavalRules, "treaties": TreatyRules},
    effects=WarEffect,
    adds=[
        GUESSES.add(guess_war),
        CANDIDATES.add(
            ask_favour__other=lambda world, seat, _: [
                other for other in partners(world, seat) if is_listening(world, other, seat)
            ],
            ask_favour__against=lambda world, seat, made: (
                sorted(world.nation(seat).stances) if made["favour"] == "join_war" else [NOBODY]
            ),
            plan_campaign__target=lambda world, seat, _: [
                NOWHERE,
                *[t for t, site in world.nation(seat).chart.sites.items() if site.seat != seat][:1],
            ],
            plan_campaign__motive=always(""),
            plan_campaign__marching=always(False),
        ),
        SEAT_STEPS.add(repairs=repair_ships, forts=fire_forts, treaties=review_treaties),
        SEAT_STEPS.add(lookouts=look_out),
        REACTIONS.add(pass_enemies, notice_neighbours, join_kings_war, count_losses),
        is_everyones_enemy.add(is_privateer),
        WORDINGS.add(word_envoy, word_loot),
        ENCOUNTERS.add(talks_prospect),
        ENCOUNTERS.add(attack_prospect, rank=2),
        ANSWERS.add(play.answer),
    ],
)
