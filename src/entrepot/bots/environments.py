"""The game for reinforcement learning, in PettingZoo's form and in Gymnasium's."""

from collections.abc import Sequence
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from entrepot.bots.arrays import planes, scalars
from entrepot.bots.situation import situation
from entrepot.bots.spelling import Spelling, vocabulary
from entrepot.core.files import BadInput
from entrepot.core.ids import NOWHERE
from entrepot.host.api import Game, new_game
from entrepot.host.runner import people_at, seat_to_move
from entrepot.kernel import World
from entrepot.systems.land.nations import civilization_of
from entrepot.views.score import standing_view

Observation = dict[str, NDArray[Any]]

GOLD_PER_POINT = 1000
WINNING = 10
MOST_STEPS = 500
"""In one turn. The computer then finishes it, so that no policy can stall a game."""

_LARGEST_SCALAR = 50


class Seats(AECEnv[str, Observation, int]):  # type: ignore[misc]
    """Each nation in `seats` is an agent. An action outside the mask does nothing."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "entrepot_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
        "render_fps": 1,
    }

    def __init__(
        self,
        ruleset: str | None = None,
        *,
        turns: int | None = None,
        delegate: Sequence[str] = (),
        render_mode: str | None = None,
        **new: Any,
    ) -> None:
        super().__init__()
        if isinstance(delegate, str):
            raise BadInput(f"delegate: give a list, as in [{delegate!r}]")
        self.agents: list[str] = []
        self.render_mode, self._turns, self._delegated = render_mode, turns, delegate
        self._seed, self._ruleset, self._new = new.pop("seed", 1), ruleset, new
        self.game = new_game(ruleset, seed=self._seed, **new)
        world = self._world
        self.possible_agents = [world.nation(seat).id for seat in people_at(world)]
        if len(self.possible_agents) == 1 and not new.get("seats"):
            # So that every seed seats the same agent.
            new["nation"] = self.possible_agents[0]
        self.words = vocabulary(world.rules)
        self._actions = {word: action for action, word in enumerate(self.words)}
        seat, size = people_at(world)[0], len(self.words)
        shapes = scalars(world, seat, "").shape, planes(world, seat, NOWHERE).shape
        self.action_spaces = {agent: spaces.Discrete(size) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, _LARGEST_SCALAR, shapes[0], np.float32),
                planes=spaces.Box(0, 255, shapes[1], np.uint8),
                action_mask=spaces.Box(0, 1, (size,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, it takes the one after the last."""
        self._seed = self._seed if seed is None else seed
        self.game = new_game(self._ruleset, seed=self._seed, **self._new)
        self._seed += 1
        self._seats = {self._world.nation(seat).id: seat for seat in people_at(self._world)}
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._occasion, self._steps = (-1, ""), 0
        self._await_command()
        self._worths = {agent: self._worth(agent) for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        is_to_move = agent == self.agent_selection and not self.game.ending
        spelling, mask = self._spelling, np.zeros(len(self.words), np.int8)
        mask[list(spelling.options) if is_to_move else []] = 1
        seat, kind = self._seats[agent], spelling.chosen.get("do", "") if is_to_move else ""
        return {
            "observation": scalars(self._world, seat, kind),
            "planes": planes(self._world, seat, spelling.subject if is_to_move else NOWHERE),
            "action_mask": mask,
        }

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent] or action is None:
            self._was_dead_step(action)
            return
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        self._steps += 1
        if self._steps > MOST_STEPS:
            self.game.autopilot()
        elif int(action) in self._spelling.options and (command := self._spelling.say(int(action))):
            self.game.apply(command)
        else:
            return
        self._await_command()
        for each in self.agents:
            worth, nation = self._worth(each), self._world.nation(self._seats[each])
            self.rewards[each], self._worths[each] = worth - self._worths[each], worth
            self.terminations[each] = bool(self.game.ending) or nation.out
            self.truncations[each] = self._turns is not None and self.game.turn >= self._turns
        self._accumulate_rewards()
        self._deads_step_first()

    def render(self) -> str:
        return situation(self.game).text

    def close(self) -> None:
        """It holds nothing that must be let go."""

    @property
    def _world(self) -> World:
        return self.game._game.world

    def _await_command(self) -> None:
        game = self.game
        while not game.ending and (game.turn, game.nation) != self._occasion:
            self._steps = 0
            if self._delegated and "questions" not in self._delegated and game.view("question"):
                break
            self._occasion = game.turn, game.nation
            if self._delegated:
                game.delegate(*self._delegated)
        # A person may go over to the rebels of a colonial war, and stays the same agent.
        self._seats = {civilization_of(self._world, seat): seat for seat in people_at(self._world)}
        self.agent_selection = civilization_of(self._world, seat_to_move(self._world))
        commands = [each for each in game.legal() if each["do"] != "retire"]
        self._spelling = Spelling(self._world, commands, self._actions)

    def _worth(self, agent: str) -> float:
        standing = standing_view(self._world, self._seats[agent])
        has_won = standing.winner == self._world.nation(self._seats[agent]).id
        outcome = 0 if standing.ending is None else WINNING if has_won else -WINNING
        return standing.score + standing.gold / GOLD_PER_POINT + outcome


class OneSeat(gymnasium.Env[Observation, np.int64]):
    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, ruleset: str | None = None, **arguments: Any) -> None:
        self.seats = Seats(ruleset, **arguments)
        if len(self.seats.possible_agents) > 1:
            raise BadInput("seats: gym plays one. Use env for several.")
        [self._agent] = self.seats.possible_agents
        self.render_mode, self.words = self.seats.render_mode, self.seats.words
        self.action_space = self.seats.action_space(self._agent)
        self.observation_space = self.seats.observation_space(self._agent)

    @property
    def game(self) -> Game:
        return self.seats.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.seats.reset(seed)
        return self.seats.observe(self._agent), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        seats, agent = self.seats, self._agent
        if not seats.agents or seats.terminations[agent] or seats.truncations[agent]:
            raise gymnasium.error.ResetNeeded("No episode is under way: call reset().")
        seats.step(int(action))
        return (
            seats.observe(agent),
            seats.rewards[agent],
            seats.terminations[agent],
            seats.truncations[agent],
            {},
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that sb3-contrib looks for."""
        return self.seats.observe(self._agent)["action_mask"].astype(bool)

    def render(self) -> Any:
        return self.seats.render()


env, gym = Seats, OneSeat
