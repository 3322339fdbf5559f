"""Which stories are told, to whom and where."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Answer, Nation, Refusal, Settlement, World
from entrepot.kernel.refusals import check_range
from entrepot.systems.land.regions import is_port
from entrepot.systems.stories.deeds import check_deeds, do_deed, grant_fortunes
from entrepot.systems.stories.events import FortuneEnded, StoryTold
from entrepot.systems.stories.facts import hold
from entrepot.systems.stories.rules import Story
from entrepot.systems.stories.state import Stories, StoryOpen, Telling


def review_effects(world: World, seat: Seat) -> None:
    """As a turn begins: fortunes run out, and effects with conditions wake or sleep."""
    state = world.of(Stories)
    for over in [each for each in state.fortunes if each.seat == seat and each.turn < world.turn]:
        state.fortunes.remove(over)
        world.emit(FortuneEnded(seat, over.name))
    state.reputations = [each for each in state.reputations if each.turn >= world.turn]
    grant_fortunes(world, seat)
    if world.rules.conditional_sources:
        _wake(world, world.nation(seat), None)
        for site in world.settlements_of(seat):
            _wake(world, site, site)


def _wake(world: World, holder: Nation | Settlement, site: Settlement | None) -> None:
    sources = world.rules.conditional_sources
    active = [
        f"{path}/{place}"
        for path in (world.sources_at(site) if site else holder.grants)
        if path in sources
        for place, effect in enumerate(sources[path].effects)
        if effect.when and hold(world, holder.seat, site, effect.when)
    ]
    if active != holder.active:
        holder.active = active
        world.forget_effects(holder)


def tell_stories(world: World, seat: Seat) -> None:
    """A nation hears at most one of the optional stories in a turn."""
    state, stories = world.of(Stories), world.rules.table(Story)
    for sequel in [each for each in state.sequels if each.seat == seat and each.turn <= world.turn]:
        state.sequels.remove(sequel)
        if _comes_about(world, stories[sequel.name]):
            _tell(world, seat, sequel.name, sequel.settlement)
    wants_more = world.state.options.stories
    for id, story in stories.items():
        is_due = (
            not story.sequel and (wants_more or not story.optional) and _is_fresh(world, seat, id)
        )
        if is_due and _comes_about(world, story) and _tell(world, seat, id) and story.optional:
            wants_more = False


def _comes_about(world: World, story: Story) -> bool:
    return story.chance == 100 or world.dice("stories").chance(story.chance, 100)


def _is_fresh(world: World, seat: Seat, id: str) -> bool:
    story, told = world.rules.table(Story)[id], world.of(Stories).told.get(id, {})
    turns = [each.turn for hearer, each in told.items() if hearer == seat or story.asks == "one"]
    return not turns or 0 < story.again <= world.turn - max(turns)


def _tell(world: World, seat: Seat, id: str, former_place: SettlementId = 0) -> bool:
    story, place = world.rules.table(Story)[id], 0
    if story.is_local(world.rules):
        fit = [site.id for site in world.colonies_of(seat) if _fits(world, story, site)]
        if not fit:
            return False
        place = former_place if former_place in fit else world.dice("stories").pick(fit)
    elif not hold(world, seat, None, story.when):
        return False
    world.of(Stories).told.setdefault(id, {})[seat] = Telling(world.turn)
    world.emit(StoryTold(seat, id))
    world.ask(StoryOpen(seat, id, place))
    return True


def _fits(world: World, story: Story, site: Settlement) -> bool:
    """A story that brings ships happens in a port."""
    units = (deed.of for choice in story.choices for deed in choice.deeds if deed.do == "units")
    can_launch = is_port(world, site.tile) or all(
        world.rules.unit_types[id].domain == "land" for id in units
    )
    return can_launch and hold(world, site.seat, site, story.when)


def place_of(world: World, asked: StoryOpen) -> Settlement | None:
    site = world.state.settlements.get(asked.settlement)
    return site if site and site.seat == asked.seat else None


class AnswerStory(Answer[StoryOpen], frozen=True):
    """Take one of a story's choices, counted from 1."""

    choice: int

    def objection(self, world: World, seat: Seat, asked: StoryOpen) -> Refusal | None:
        """A nation that can pay for no choice may take any, and pays what it has."""
        choices, site = world.rules.table(Story)[asked.story].choices, place_of(world, asked)
        if refusal := check_range("choice", self.choice, 1, len(choices)):
            return refusal
        refusals = [check_deeds(world, seat, site, each.deeds) for each in choices]
        return None if all(refusals) else refusals[self.choice - 1]

    def settle(self, world: World, seat: Seat, asked: StoryOpen) -> None:
        story = world.rules.table(Story)[asked.story]
        world.of(Stories).told[asked.story][seat].choice = self.choice
        # Gains first, so that a cost can be met out of them.
        for deed in sorted(story.choices[self.choice - 1].deeds, key=lambda each: each.amount < 0):
            do_deed(world, seat, place_of(world, asked), story, deed)
