"""Who should do what in a colony: the best job first, as long as everyone is fed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

import msgspec

from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import BELLS, FOOD, FREE_COLONIST, HAMMERS, Settlement
from entrepot.kernel.settlements import TEACHER, Colonist
from entrepot.systems.land.yields import centre_yields, tile_yield
from entrepot.systems.settlements.buildings import workplaces
from entrepot.systems.settlements.liberty import morale
from entrepot.systems.settlements.play.fields import jobs_on, open_tiles
from entrepot.systems.settlements.production import indoor_output, input_needed, worker_output
from entrepot.systems.settlements.workers import AssignWork
from entrepot.systems.units.play.player import Player

# Stock counts as so many turns' supply.
_HORIZON = 10
_STAYING_BONUS = 1.05
_SURPLUS_BELLS = 10
# A lone builder takes up the hammer with timber for so many turns of so many hammers.
_LEAST_STINT = 3
_LEAST_HAMMERS = 2


class _Post(msgspec.Struct):
    worth: float
    colonist: Colonist
    job: str
    tile: Tile
    output: int
    input: int = 0


class Brief(NamedTuple):
    """What a governor asks of its people."""

    worths: dict[str, float]
    """Gold for one more unit of each thing."""
    must_build: bool = False
    """Someone works on the project, as long as the rest and the stores can feed them."""
    must_not_grow: bool = False
    bells: int | None = None
    """How many it wants of its statesmen, if it has reckoned that."""


def staff(player: Player, colony: Settlement, brief: Brief) -> None:
    plan = _Plan(player, colony, brief)
    posts = plan.fill()
    if brief.must_build and plan.supply[FOOD] < 0:
        posts = _Plan(player, colony, brief._replace(must_build=False)).fill()
    changed = [p for p in posts if (p.colonist.job, p.colonist.tile) != (p.job, p.tile)]
    for post in changed:
        if post.colonist.job and post.colonist.tile == NOWHERE:
            # Make room in that building for whoever comes next.
            player.do(AssignWork(colony.id, post.colonist.id, "", for_now=True))
    for post in changed:
        if (post.colonist.job, post.colonist.tile) != (post.job, post.tile):
            player.do(AssignWork(colony.id, post.colonist.id, post.job, post.tile, for_now=True))


class _Plan:
    def __init__(self, player: Player, colony: Settlement, brief: Brief) -> None:
        self.player, self.world, self.colony = player, player.world, colony
        self.brief, self.worths = brief, brief.worths
        self.jobs = player.rules.jobs
        self.mood = morale(self.world, colony).total
        self.buildings = workplaces(self.world, colony)
        self._benches = [
            (job_id, self.jobs[job_id], building.workers, self._needs_input(job_id))
            for job_id, building in self.buildings.items()
            if self.jobs[job_id].makes
        ]
        self.waiting = {colonist.id: colonist for colonist in colony.colonists}
        self.posts: list[_Post] = []
        self.staffed: defaultdict[str, int] = defaultdict(int)
        self.taken: set[Tile] = set()
        self.tiles_by_job: dict[str, list[Tile]] = {}
        for tile in open_tiles(player, colony):
            for job in jobs_on(player, tile):
                self.tiles_by_job.setdefault(job, []).append(tile)
        self.food_jobs = [job for job in self.tiles_by_job if self.jobs[job].makes == FOOD]
        self._harvests: dict[tuple[str, str], list[tuple[int, Tile]]] = {}
        self._ranked: dict[str, list[Colonist]] = {}
        self._outputs: dict[tuple[str, str], tuple[int, int]] = {}

        self.supply = defaultdict(int, {g: n // _HORIZON for g, n in colony.stock.items()})
        if not (brief.must_build or brief.must_not_grow):
            # Stored food is on its way to becoming a colonist, so little of it is spent.
            self.supply[FOOD] = colony.stock.get(FOOD, 0) // (10 * _HORIZON)
        self.supply[FOOD] -= player.rules.settlements.food_eaten * colony.population
        for good, amount in centre_yields(self.world, colony.tile, colony.liberty_bonus).items():
            self.supply[good] += amount.total

    def fill(self) -> list[_Post]:
        if not self.player.in_charge:
            self._keep_handpicked()
        self._appoint_teacher()
        if self.brief.must_build:
            self._appoint_builder()
        while self.waiting:
            farms = list(self._outdoor_posts(self.food_jobs)) if self.supply[FOOD] < 0 else []
            if farms:
                chosen = [max(farms, key=lambda post: post.worth)]
            else:
                outdoors = list(self._outdoor_posts(self.tiles_by_job))
                choices = [(post.worth, [post]) for post in outdoors]
                choices += self._indoor_posts(outdoors)
                if not choices:
                    break
                _, chosen = max(choices, key=itemgetter(0))
            for post in chosen:
                self._appoint(post)
        return self.posts

    def _appoint(self, post: _Post) -> None:
        job = self.jobs[post.job]
        self.posts.append(post)
        del self.waiting[post.colonist.id]
        self.staffed[post.job] += 1
        self.taken.add(post.tile)
        self.supply[job.makes] += post.output
        self.supply[job.uses] -= post.input

    def _keep_handpicked(self) -> None:
        for colonist in self.colony.colonists:
            if colonist.handpicked and not colonist.job:
                del self.waiting[colonist.id]
            elif colonist.handpicked:
                job = colonist.job
                output = worker_output(self.world, self.colony, colonist, self.mood).total
                uses = self.jobs[job].uses and job in self.buildings
                needed = input_needed(self.world, self.buildings[job], output) if uses else 0
                self._appoint(_Post(0, colonist, job, colonist.tile, output, needed))

    def _appoint_teacher(self) -> None:
        school = self.buildings.get(TEACHER)
        table = self.player.rules.professions
        if school is None or not any(table[c.profession].taught_to for c in self.colony.colonists):
            return
        doing = {
            self.jobs[c.job].expert
            for c in self.colony.colonists
            if c.job and table[c.profession].taught_to
        }
        able = [
            c
            for c in self.waiting.values()
            if 0 < table[c.profession].school <= school.level
            and (c.profession in doing or (c.job == TEACHER and c.turns))
        ]
        if able and self.colony.population >= 5 and not self.staffed[TEACHER]:
            teacher = max(able, key=lambda c: (c.job == TEACHER, table[c.profession].price))
            self._appoint(_Post(0, teacher, TEACHER, NOWHERE, 0))

    def _appoint_builder(self) -> None:
        """One pair of hands fells timber and builds with it by turns."""
        job_id = next((job for job in self.buildings if self.jobs[job].makes == HAMMERS), None)
        if job_id is None or not self.waiting or self.staffed[job_id]:
            return
        timber = self.jobs[job_id].uses
        felling = [job for job in self.tiles_by_job if self.jobs[job].makes == timber]
        feller = next(self._outdoor_posts(felling), None)
        builder = self._indoor_post(job_id, self.colony.stock.get(timber, 0) // _LEAST_STINT)
        if post := builder if builder and builder.output >= _LEAST_HAMMERS else feller:
            self._appoint(post)

    def _candidate(self, job_id: str, besides: Colonist | None = None) -> Colonist | None:
        """Its expert; or else someone unskilled, the least able going outdoors."""
        if job_id not in self._ranked:
            job, table = self.jobs[job_id], self.player.rules.professions

            def rank(colonist: Colonist) -> tuple[bool, bool, int, bool]:
                skill = table[colonist.profession]
                rate = -skill.rate if job.outdoors else skill.rate
                is_expert = colonist.profession == job.expert
                return is_expert, not skill.school, rate, colonist.job == job_id

            self._ranked[job_id] = sorted(self.waiting.values(), key=rank, reverse=True)
        for colonist in self._ranked[job_id]:
            if colonist.id in self.waiting and colonist is not besides:
                return colonist
        return None

    def _outdoor_posts(self, jobs: Iterable[str]) -> Iterator[_Post]:
        for job_id in jobs:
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

    def _indoor_posts(self, outdoors: list[_Post]) -> Iterator[tuple[float, list[_Post]]]:
        """Each alone, and with someone to supply it if its input is short, by worth a head."""
        suppliers = {self.jobs[post.job].makes: post for post in reversed(outdoors)}
        for job_id, job, workers, needs_input in self._benches:
            if self.staffed[job_id] >= workers:
                continue
            if post := self._indoor_post(job_id, self.supply[job.uses]):
                yield post.worth, [post]
            if needs_input and (supplier := suppliers.get(job.uses)):
                supply = self.supply[job.uses] + supplier.output
                if post := self._indoor_post(job_id, supply, besides=supplier.colonist):
                    yield (supplier.worth + post.worth) / 2, [supplier, post]

    def _needs_input(self, job_id: str) -> bool:
        job = self.jobs[job_id]
        return bool(job.uses) and (self.player.nation.unaided or job.makes == HAMMERS)

    def _indoor_post(
        self, job_id: str, supply: int, besides: Colonist | None = None
    ) -> _Post | None:
        job, colonist = self.jobs[job_id], self._candidate(job_id, besides)
        if colonist is None:
            return None
        key = (job_id, colonist.profession)
        if key not in self._outputs:
            output = indoor_output(self.world, self.colony, *key, self.mood).total
            needed = input_needed(self.world, self.buildings[job_id], output) if job.uses else 0
            self._outputs[key] = output, needed
        output, needed = self._outputs[key]
        used = needed if supply >= needed else max(0, supply)
        if used < needed and self._needs_input(job_id):
            output = output * used // needed
        worth = output * self._worth_of(job.makes) - used * self.worths.get(job.uses, 0)
        if colonist.job == job_id:
            worth *= _STAYING_BONUS
        return _Post(worth, colonist, job_id, NOWHERE, output, used)

    def _worth_of(self, made: str) -> float:
        """A colony has use for only so many hammers and bells."""
        if made not in (HAMMERS, BELLS):
            return self.worths[made]
        if self.brief.bells is not None:
            is_enough = made == BELLS and self.supply[made] >= self.brief.bells
            return self.worths[made] / (_SURPLUS_BELLS if is_enough else 1)
        population = self.colony.population
        if made == HAMMERS:
            return self.worths[made] / (2 if self.supply[made] >= 4 + population else 1)
        if self.supply[made] >= 2 * population:
            # That many already win everyone over.
            return self.worths[made] / 4
        if population < 5:
            return self.worths[made] * population / 6
        enough = population if self.player.nation.unaided else 3
        return self.worths[made] / (2 if self.supply[made] >= enough else 1)
