"""What a choice does. The turn, the screen and the computer all read the same deeds."""

from collections import Counter
from collections.abc import Iterator

from entrepot.core.ids import Seat
from entrepot.core.texts import has_text, number
from entrepot.kernel import (
    FREE_COLONIST,
    Nation,
    Refusal,
    Settlement,
    World,
    add_tons,
    clamp,
    phrase,
)
from entrepot.kernel.effect_words import effects_words
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.systems.diplomacy.friendship import known_peoples
from entrepot.systems.europe.market import has_port, is_open, shift_price
from entrepot.systems.europe.rules import EuropeRules
from entrepot.systems.land.nations import gain, held
from entrepot.systems.outposts.charters import award
from entrepot.systems.peoples.alarm import alarm_of, set_alarm
from entrepot.systems.settlements.workers import add_colonist, remove_colonist
from entrepot.systems.stories.rules import Deed, Fortune, Story
from entrepot.systems.stories.state import Pending, Stories
from entrepot.systems.units.roster import create_unit


class CannotPay(Refusal, frozen=True):
    what: str
    needed: int
    held: int


def check_deeds(
    world: World, seat: Seat, site: Settlement | None, deeds: list[Deed]
) -> Refusal | None:
    owed = Counter[tuple[str, str]]()
    for deed in deeds:
        owed[deed.do, deed.of] -= deed.amount
    for (do, of), needed in owed.items():
        if do in CIVIC_YIELDS and needed > (has := held(world, seat, do)) and needed > 0:
            return CannotPay(do, needed, has)
        if do == "goods" and needed > (has := site.stock.get(of, 0) if site else 0):
            return CannotPay(of, needed, has)
    return None


def do_deed(world: World, seat: Seat, site: Settlement | None, story: Story, deed: Deed) -> None:
    state, nation, amount = world.of(Stories), world.nation(seat), deed.amount
    pending = Pending(seat, deed.of, world.turn + deed.turns, site.id if site else 0)
    match deed.do:
        case kind if kind in CIVIC_YIELDS:
            gain(world, seat, kind, amount)
        case "charter_points":
            award(world, seat, amount, "stories")
        case "tax" if is_open(world, seat):
            nation.tax = clamp(nation.tax + amount, 0, world.of(EuropeRules).tax.most)
        case "price" if has_port(world, seat):
            shift_price(world, seat, deed.of, amount)
        case "goods" if site:
            add_tons(site.stock, deed.of, amount)
        case "citizens" if site:
            for _ in range(min(amount, world.rules.settlements.most_population - site.population)):
                add_colonist(world, site, FREE_COLONIST)
            for _ in range(min(-amount, site.population - 1)):
                remove_colonist(world, site, site.colonists[-1])
        case "units" if site:
            for _ in range(amount):
                create_unit(world, seat, deed.of, site.tile)
        case "relations":
            state.reputations.append(Pending(seat, story.title, pending.turn, regard=amount))
        case "alarm":
            for people in known_peoples(world, seat):
                set_alarm(
                    world, people, seat, clamp(alarm_of(world, people, seat) + amount, 0, 100)
                )
        case "fortune":
            pending.settlement *= world.rules.table(Fortune)[deed.of].local
            state.fortunes.append(pending)
            grant_fortunes(world, seat)
        case "story" if all((each.seat, each.name) != (seat, deed.of) for each in state.sequels):
            state.sequels.append(pending)


def grant_fortunes(world: World, seat: Seat) -> None:
    """One that is had twice acts once."""
    own = [each for each in world.of(Stories).fortunes if each.seat == seat]
    holders: dict[int, Nation | Settlement] = {site.id: site for site in world.settlements_of(seat)}
    for id, holder in (holders | {0: world.nation(seat)}).items():
        world.regrant(
            holder, "fortunes", {each.name: None for each in own if each.settlement == id}
        )


def deed_words(world: World, site: Settlement | None, deed: Deed) -> str:
    facts = {
        "change": ("−" if deed.amount < 0 else "+") + number(abs(deed.amount)),
        "amount": deed.amount,
        "of": deed.of,
        "place": site.name if site else "",
        "turns": deed.turns,
    }
    if deed.do == "fortune":
        fortune = world.rules.table(Fortune)[deed.of]
        effects = effects_words(fortune.effects, world.rules)
        return phrase(world, "stories-deed-fortune", **facts, effects=effects, local=fortune.local)
    if has_text(key := f"stories-deed-{deed.do}"):
        return phrase(world, key, **facts)
    return phrase(world, "stories-deed-yield", **facts, kind=deed.do)


def reputation(world: World, seat: Seat, other: Seat) -> Iterator[tuple[str, int]]:
    """What stories have added to what `seat` thinks of `other`."""
    if world.nation(seat).kind == "power":
        yield from (
            (each.name, each.regard) for each in world.of(Stories).reputations if each.seat == other
        )
