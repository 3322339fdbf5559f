"""How the game is played, a page a subject, with the loaded ruleset's own numbers."""

from collections.abc import Iterator

from entrepot.core.texts import capitalised, word
from entrepot.kernel import BELLS, CROSSES, HAMMERS, Ruleset, text, translated
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.systems.cities.rules import AgeRules, CityRules
from entrepot.systems.demand.rules import DemandRules
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.modern.views import about_industry
from entrepot.systems.towns.views import about_towns
from entrepot.systems.warehouses.rules import WarehouseRules
from entrepot.views.encyclopedia.article import Article
from entrepot.views.encyclopedia.facts import good_facts

_YIELDS = (HAMMERS, BELLS, CROSSES, *CIVIC_YIELDS)


def yield_pages(rules: Ruleset) -> Iterator[Article]:
    made = {job.makes for job in rules.jobs.values()} | {"gold"}
    for each in _YIELDS:
        if each in made:
            title, about = capitalised(word(each)), text(f"encyclopedia-about-{each}")
            yield Article(
                each,
                text("encyclopedia-chapter-yields"),
                title,
                each,
                [about],
                good_facts(rules, each),
            )


def manual_pages(rules: Ruleset) -> Iterator[Article]:
    for system, icon, title, *paragraphs in [*_foundations(rules), *_three_lands(rules)]:
        if system in rules.systems:
            yield Article(
                f"about_{icon}",
                text("encyclopedia-chapter-how-to-play"),
                title,
                icon,
                paragraphs,
                [],
            )


def _foundations(rules: Ruleset) -> list[tuple[str, ...]]:
    towns, units = rules.settlements, rules.units
    growth = (
        text("encyclopedia-growth-of-cities")
        if "cities" in rules.systems
        else text("encyclopedia-growth-of-colonies", food=towns.food_for_birth)
    )
    return [
        (
            "units",
            "moves",
            text("encyclopedia-moving"),
            text("encyclopedia-moving-orders"),
            text("encyclopedia-moving-ground"),
        ),
        (
            "war",
            "war",
            text("encyclopedia-handicap"),
            text("encyclopedia-handicap-text"),
        ),
        (
            "settlements",
            "settlement",
            text("encyclopedia-settlements"),
            text("encyclopedia-settlements-work"),
            text("encyclopedia-settlements-food", food=towns.food_eaten, growth=growth),
            text("encyclopedia-settlements-stores", tons=towns.storage),
        ),
        (
            "units",
            "pioneer",
            text("encyclopedia-improving-the-land"),
            text("encyclopedia-pioneers", tools=units.tools_per_job),
        ),
        (
            "settlements",
            "teaching",
            text("encyclopedia-experts-and-schools"),
            text("encyclopedia-experts-text"),
        ),
        (
            "europe",
            "port",
            text("encyclopedia-the-port"),
            text("encyclopedia-port-holds", tons=units.hold_tons),
            text("encyclopedia-port-prices"),
        ),
        (
            "peoples",
            "village",
            text("encyclopedia-chapter-native-nations"),
            text("encyclopedia-natives"),
        ),
        (
            "war",
            "war",
            text("encyclopedia-fighting"),
            text("encyclopedia-fighting-text"),
        ),
        (
            "independence",
            "liberty",
            text("encyclopedia-liberty"),
            text("encyclopedia-liberty-bells"),
            text("encyclopedia-liberty-declaring"),
        ),
    ]


def _three_lands(rules: Ruleset) -> list[tuple[str, ...]]:
    stores, demand = rules.of(WarehouseRules), rules.of(DemandRules)
    return [
        (
            "cities",
            "district",
            text("encyclopedia-cities"),
            text("encyclopedia-cities-ground", buildings=rules.of(CityRules).buildings_per_tile),
            text("encyclopedia-cities-happiness"),
            text("encyclopedia-cities-watch"),
        ),
        (
            "diplomacy",
            "peace",
            text("encyclopedia-deals-and-truces"),
            text("encyclopedia-deals-terms"),
            text("encyclopedia-deals-truce", turns=rules.of(DiplomacyRules).deal_turns),
            text("encyclopedia-deals-lobbying"),
        ),
        (
            "cities",
            "ruin",
            text("encyclopedia-ruins"),
            text("encyclopedia-ruins-text"),
        ),
        (
            "towns",
            "town",
            text("encyclopedia-chapter-towns"),
            text("encyclopedia-towns-text"),
            about_towns(rules),
        ),
        (
            "diplomacy",
            "diplomacy",
            text("encyclopedia-city-states"),
            text("encyclopedia-city-states-text"),
        ),
        (
            "outposts",
            "outpost",
            text("encyclopedia-explorers-and-outposts"),
            text("encyclopedia-outposts-founding"),
            text("encyclopedia-outposts-visits"),
        ),
        (
            "warehouses",
            "warehouse",
            text("encyclopedia-warehouses-and-fleets"),
            text("encyclopedia-warehouses-gathering", turns=stores.gathering_turns),
            text("encyclopedia-warehouses-lots", tons=stores.lot),
        ),
        (
            "demand",
            "monopoly",
            text("encyclopedia-demand-and-monopolies"),
            text("encyclopedia-demand-prices"),
            text(
                "encyclopedia-demand-victory",
                monopolies=demand.victory_monopolies,
                turns=demand.victory_turns,
            ),
        ),
        (
            "faith",
            "faith",
            text("encyclopedia-faith"),
            text("encyclopedia-faith-text"),
        ),
        (
            "crises",
            "crisis",
            text("encyclopedia-the-end-of-the-age"),
            text("encyclopedia-age-text"),
        ),
        (
            "modern",
            "industry",
            text("encyclopedia-industry"),
            about_industry(rules),
            translated(rules, rules.of(AgeRules).about),
        ),
    ]
