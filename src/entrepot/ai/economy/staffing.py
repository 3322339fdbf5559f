"""Who should do what in a colony: the best job first, as long as everyone is fed."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from entrepot.ai.economy.fields import jobs_on, open_tiles
from entrepot.ai.player import Player
from entrepot.core.ids import NOWHERE, Tile
from entrepot.model.goods import BELLS, FOOD, HAMMERS
from entrepot.model.settlements import TEACHER, Colonist, Settlement
from entrepot.model.units import FREE_COLONIST
from entrepot.systems.land.yields import centre_yields, tile_yield
from entrepot.systems.settlements.buildings import workplaces
from entrepot.systems.settlements.liberty import morale
from entrepot.systems.settlements.production import indoor_output, input_needed
from entrepot.systems.settlements.workers import AssignWork

# Stock counts as so many turns' supply.
_HORIZON = 10
_STAYING_BONUS = 1.05


class _Post(NamedTuple):
    worth: float
    colonist: Colonist
    job: str
    tile: Tile
    output: int
    input: int = 0


def staff(player: Player, colony: Settlement, worths: dict[str, float]) -> None:
    posts = _Plan(player, colony, worths).fill()
    changed = [p for p in posts if (p.colonist.job, p.colonist.tile) != (p.job, p.tile)]
    for post in changed:
        if post.colonist.job and post.colonist.tile == NOWHERE:
            # Make room in that building for whoever comes next.
            player.do(AssignWork(colony.id, post.colonist.id, ""))
    for post in changed:
        if (post.colonist.job, post.colonist.tile) != (post.job, post.tile):
            player.do(AssignWork(colony.id, post.colonist.id, post.job, post.tile))


class _Plan:
    def __init__(self, player: Player, colony: Settlement, worths: dict[str, float]) -> None:
        self.player, self.world, self.colony, self.worths = player, player.world, colony, worths
        self.jobs = player.rules.jobs
        self.mood = morale(self.world, colony).total
        self.buildings = workplaces(self.world, colony)
        self.waiting = list(colony.colonists)
        self.posts: list[_Post] = []
        self.staffed: Counter[str] = Counter()
        self.taken: set[Tile] = set()
        self.tiles_by_job: dict[str, list[Tile]] = {}
        for tile in open_tiles(player, colony):
            for job in jobs_on(player, tile):
                self.tiles_by_job.setdefault(job, []).append(tile)
        self._harvests: dict[tuple[str, str], list[tuple[int, Tile]]] = {}
        self._outputs: dict[tuple[str, str], int] = {}

        self.supply: Counter[str] = Counter({g: n // _HORIZON for g, n in colony.stock.items()})
        # Stored food is on its way to becoming a colonist, so little of it is spent.
        self.supply[FOOD] = colony.stock.get(FOOD, 0) // (10 * _HORIZON)
        self.supply[FOOD] -= player.rules.settlements.food_eaten * colony.population
        for good, amount in centre_yields(self.world, colony.tile, colony.liberty_bonus).items():
            self.supply[good] += amount.total

    def fill(self) -> list[_Post]:
        self._appoint_teacher()
        while self.waiting:
            outdoors = list(self._outdoor_posts())
            farms = [post for post in outdoors if self.jobs[post.job].makes == FOOD]
            if self.supply[FOOD] < 0 and farms:
                chosen = [max(farms, key=lambda post: post.worth)]
            else:
                choices = [[post] for post in outdoors] + list(self._indoor_posts(outdoors))
                if not choices:
                    break
                chosen = max(choices, key=lambda team: sum(p.worth for p in team) / len(team))
            for post in chosen:
                self._appoint(post)
        return self.posts

    def _appoint(self, post: _Post) -> None:
        job = self.jobs[post.job]
        self.posts.append(post)
        self.waiting.remove(post.colonist)
        self.staffed[post.job] += 1
        self.taken.add(post.tile)
        self.supply[job.makes] += post.output
        self.supply[job.uses] -= post.input

    def _appoint_teacher(self) -> None:
        school = self.buildings.get(TEACHER)
        table = self.player.rules.professions
        if school is None or not any(table[c.profession].taught_to for c in self.waiting):
            return
        doing = {
            self.jobs[c.job].expert for c in self.waiting if c.job and table[c.profession].taught_to
        }
        able = [
            c
            for c in self.waiting
            if 0 < table[c.profession].school <= school.level
            and (c.profession in doing or (c.job == TEACHER and c.turns))
        ]
        if able and self.colony.population >= 5:
            teacher = max(able, key=lambda c: (c.job == TEACHER, table[c.profession].price))
            self._appoint(_Post(0, teacher, TEACHER, NOWHERE, 0))

    def _candidate(self, job_id: str, besides: Colonist | None = None) -> Colonist | None:
        """Its expert; or else someone unskilled, the least able going outdoors."""
        job, table = self.jobs[job_id], self.player.rules.professions
        best, best_rank = None, (False, False, -99, False)
        for colonist in self.waiting:
            skill = table[colonist.profession]
            rate = -skill.rate if job.outdoors else skill.rate
            rank = (
                colonist.profession == job.expert,
                not skill.school,
                rate,
                colonist.job == job_id,
            )
            if rank > best_rank and colonist is not besides:
                best, best_rank = colonist, rank
        return best

    def _outdoor_posts(self) -> Iterator[_Post]:
        for job_id in self.tiles_by_job:
            colonist = self._candidate(job_id)
            assert colonist is not None
            for output, tile in self._harvests_of(job_id, colonist.profession):
                if tile not in self.taken:
                    worth = output * self.worths[self.jobs[job_id].makes]
                    if (colonist.job, colonist.tile) == (job_id, tile):
                        worth *= _STAYING_BONUS
                    yield _Post(worth, colonist, job_id, tile, output)
                    break

    def _harvests_of(self, job_id: str, profession: str) -> list[tuple[int, Tile]]:
        """Best first."""
        skilled = profession == self.jobs[job_id].expert
        if not skilled and not self.player.rules.professions[profession].convert:
            profession = FREE_COLONIST
        if (job_id, profession) not in self._harvests:
            effects = self.world.effects_at(self.colony)
            harvests = [
                (tile_yield(self.world, tile, job_id, profession, self.mood, effects).total, tile)
                for tile in self.tiles_by_job[job_id]
            ]
            # Of equal tiles, one in use stays in use.
            harvests.sort(key=lambda h: (-h[0], h[1] not in self.world.worked_by))
            self._harvests[job_id, profession] = [h for h in harvests if h[0] > 0]
        return self._harvests[job_id, profession]

    def _indoor_posts(self, outdoors: list[_Post]) -> Iterator[list[_Post]]:
        """Each alone, and also with someone to supply it if its input is short."""
        for job_id, building in self.buildings.items():
            job = self.jobs[job_id]
            if not job.makes or self.staffed[job_id] >= building.workers:
                continue
            if post := self._indoor_post(job_id, self.supply[job.uses]):
                yield [post]
            supplier = next((p for p in outdoors if self.jobs[p.job].makes == job.uses), None)
            if supplier and self._needs_input(job_id):
                supply = self.supply[job.uses] + supplier.output
                if post := self._indoor_post(job_id, supply, besides=supplier.colonist):
                    yield [supplier, post]

    def _needs_input(self, job_id: str) -> bool:
        job = self.jobs[job_id]
        return bool(job.uses) and (self.player.nation.human or job.makes == HAMMERS)

    def _indoor_post(
        self, job_id: str, supply: int, besides: Colonist | None = None
    ) -> _Post | None:
        job, colonist = self.jobs[job_id], self._candidate(job_id, besides)
        if colonist is None:
            return None
        key = (job_id, colonist.profession)
        if key not in self._outputs:
            self._outputs[key] = indoor_output(self.world, self.colony, *key, self.mood).total
        output = self._outputs[key]
        needed = input_needed(self.world, self.buildings[job_id], output) if job.uses else 0
        used = max(0, min(needed, supply))
        if self._needs_input(job_id) and used < needed:
            output = output * used // needed
        worth = output * self._worth_of(job.makes) - used * self.worths.get(job.uses, 0)
        if colonist.job == job_id:
            worth *= _STAYING_BONUS
        return _Post(worth, colonist, job_id, NOWHERE, output, used)

    def _worth_of(self, made: str) -> float:
        """A colony has use for only so many hammers and bells."""
        population = self.colony.population
        enough = {HAMMERS: 4 + population, BELLS: population if self.player.nation.human else 3}
        if made == BELLS and self.supply[made] >= 2 * population:
            # That many already win everyone over.
            return self.worths[made] / 4
        if made == BELLS and population < 5:
            return self.worths[made] * population / 6
        return self.worths[made] / (
            2 if made in enough and self.supply[made] >= enough[made] else 1
        )
