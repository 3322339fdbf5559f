"""A settlement as a town, or as one that could be."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import (
    FOOD,
    Action,
    Breakdown,
    Ruleset,
    Settlement,
    View,
    World,
    action,
    name_of,
    text,
    translated,
)
from entrepot.kernel.glossary import as_common_noun
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.kernel.words import in_a_sentence
from entrepot.systems.settlements.checks import check_own_colony
from entrepot.systems.settlements.views.outlook import Outlook
from entrepot.systems.towns.events import TownFedCity
from entrepot.systems.towns.life import cities_fed, cities_of, percent_lost, speciality_of, town_of
from entrepot.systems.towns.orders import (
    BuyInTown,
    FeedCities,
    MakeCity,
    MakeTown,
    city_price,
    price_in,
)
from entrepot.systems.towns.rules import TownRules
from entrepot.systems.towns.state import Town


class SpecialityCard(View):
    id: str
    about: str
    is_chosen: bool
    choose: Action


class Cart(View):
    city: str
    is_fed: bool
    percent_lost: int
    food: int
    """What will arrive next turn."""
    flip: Action


class TownView(View):
    is_town: bool
    about: str
    specialities: list[SpecialityCard]
    carts: list[Cart]
    """Empty unless it is a farming town."""
    yields: dict[str, Breakdown]
    militia: str
    make_city: Action | None


def town_view(world: World, seat: Seat, settlement: SettlementId) -> TownView | None:
    if not world.uses("towns") or check_own_colony(world, seat, settlement):
        return None
    site, rules = world.state.settlements[settlement], world.of(TownRules)
    town, outlook, price = town_of(world, site), Outlook(world, site), city_price(world, seat)
    speciality = town and speciality_of(world, town)
    warning = text("towns-warning", gold=price.total - rules.city_price_step)
    cards = []
    for id, each in rules.specialities.items():
        label, command = (
            text("towns-specialise", speciality=as_common_noun(translated(world.rules, each.name))),
            MakeTown(site.id, id),
        )
        choose = action(world, seat, label, command, confirm="" if town else warning)
        cards.append(
            SpecialityCard(id, translated(world.rules, each.about), each is speciality, choose)
        )
    raises_militia = town and speciality and speciality.militia_percent
    return TownView(
        is_town=town is not None,
        about=about_towns(world.rules),
        specialities=cards,
        carts=_carts(world, site, town, outlook)
        if town and speciality and speciality.feeds
        else [],
        yields={each: outlook.net(each) for each in (FOOD, *CIVIC_YIELDS)},
        militia=text("towns-militia", food=town.rations, needed=rules.militia_food)
        if town and raises_militia
        else "",
        make_city=action(
            world, seat, text("towns-make-city", gold=price.total), MakeCity(site.id), cost=price
        )
        if town
        else None,
    )


def about_towns(ruleset: Ruleset) -> str:
    rules = ruleset.of(TownRules)
    raw = [in_a_sentence(ruleset, good) for good in rules.raw_goods]
    return text(
        "towns-about",
        percent=rules.cap_percent,
        goods=raw,
        gold=rules.gold_per_hammer,
        turns=rules.speciality_turns,
    )


def _carts(world: World, site: Settlement, town: Town, outlook: Outlook) -> list[Cart]:
    fed = {city.id for city in cities_fed(world, site, town)}
    sent = outlook.rehearsed.happened(TownFedCity)
    food = {each.city: each.food for each in sent if each.settlement == site.id}
    return [
        Cart(
            city.name,
            city.id in fed,
            percent_lost(world, site, city),
            food.get(city.id, 0),
            action(
                world,
                site.seat,
                text("towns-feed", city=city.name),
                FeedCities(site.id, sorted(fed ^ {city.id})),
            ),
        )
        for city in cities_of(world, site.seat)
    ]


def purchase_action(world: World, site: Settlement, project: str) -> Action | None:
    if not town_of(world, site):
        return None
    price = price_in(world, site, project)
    label = text("towns-buy", name=name_of(world, project), gold=price.total)
    building = world.rules.buildings.get(project)
    is_idle = building and building.job and not building.effects
    warning = text("towns-idle-purchase")
    command = BuyInTown(site.id, project)
    return action(world, site.seat, label, command, cost=price, confirm=warning if is_idle else "")
