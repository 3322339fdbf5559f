"""Which tables of a ruleset get pages, and in what order."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from entrepot.core.ids import Seat
from entrepot.core.texts import capitalised, language
from entrepot.kernel import Ruleset, World, text, translated
from entrepot.systems.advances.rules import Advance
from entrepot.systems.cities.rules import AgeRules, CityRules, Wonder
from entrepot.systems.congress.rules import Father
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.modern.rules import ModernRules
from entrepot.systems.outposts.rules import OutpostRules
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.towns.rules import TownRules
from entrepot.views.encyclopedia import facts
from entrepot.views.encyclopedia.article import Article, Fact
from entrepot.views.encyclopedia.manual import manual_pages, yield_pages

Chapter = tuple[str, str, Mapping[str, Any], Callable[[Ruleset, str], list[Fact]]]
"""Its title, the icon of its pages (empty for each its own), its tables and their facts."""


def _chapters(rules: Ruleset) -> list[Chapter]:
    depots = {"depot": depot} if (depot := rules.of(OutpostRules).depot) else {}
    return [
        (text("encyclopedia-chapter-goods"), "", rules.goods, facts.good_facts),
        (text("encyclopedia-chapter-terrain"), "", rules.terrains, facts.terrain_facts),
        (text("encyclopedia-chapter-resources"), "", rules.resources, facts.resource_facts),
        (text("encyclopedia-chapter-units"), "", rules.unit_types, facts.unit_facts),
        (text("encyclopedia-chapter-professions"), "", rules.professions, facts.profession_facts),
        (text("encyclopedia-chapter-buildings"), "", rules.buildings, facts.building_facts),
        (text("encyclopedia-chapter-buildings"), "", rules.of(CityRules).works, facts.no_facts),
        (text("encyclopedia-chapter-buildings"), "warehouse", depots, facts.depot_facts),
        (
            text("encyclopedia-chapter-towns"),
            "town",
            rules.of(TownRules).specialities,
            facts.no_facts,
        ),
        (text("encyclopedia-chapter-nations"), "flag", rules.nations, facts.nation_facts),
        (
            text("encyclopedia-chapter-native-nations"),
            "village",
            rules.of(PeoplesRules).nations,
            facts.people_facts,
        ),
        (
            text("encyclopedia-chapter-founding-fathers"),
            "congress",
            rules.table(Father),
            facts.father_facts,
        ),
        (text("encyclopedia-chapter-lands-and-wonders"), "map", rules.lands, facts.land_facts),
        (
            text("encyclopedia-chapter-lands-and-wonders"),
            "wonder",
            rules.table(Wonder),
            facts.no_facts,
        ),
        (
            text("encyclopedia-chapter-advances"),
            "advances",
            rules.table(Advance),
            facts.advance_facts,
        ),
        (
            text("encyclopedia-chapter-creeds"),
            "faith",
            rules.of(FaithRules).creeds,
            facts.creed_facts,
        ),
        (
            text("encyclopedia-chapter-beliefs"),
            "faith",
            rules.of(FaithRules).beliefs,
            facts.belief_facts,
        ),
        (
            text("encyclopedia-chapter-beliefs"),
            "faith",
            rules.of(FaithRules).affinities,
            facts.no_facts,
        ),
        (
            text("encyclopedia-chapter-relics"),
            "relic",
            rules.of(FaithRules).relics.named,
            facts.no_facts,
        ),
        (
            text("encyclopedia-chapter-endeavours"),
            "diplomacy",
            rules.of(DiplomacyRules).endeavours,
            facts.no_facts,
        ),
        (
            text("encyclopedia-chapter-legacies"),
            "victory",
            rules.of(AgeRules).legacies,
            facts.no_facts,
        ),
        (
            text("encyclopedia-chapter-legacies"),
            "industry",
            rules.of(ModernRules).advantages,
            facts.no_facts,
        ),
    ]


def _table_pages(rules: Ruleset) -> Iterator[Article]:
    for chapter, icon, tables, facts_of in _chapters(rules):
        for topic, table in tables.items():
            about = translated(rules, getattr(table, "about", ""))
            picture = getattr(table, "emblem", "") or icon or topic
            title = capitalised(translated(rules, table.name))
            paragraphs = [about] if about else []
            known = [*facts.effect_facts(rules, table), *facts_of(rules, topic)]
            yield Article(topic, chapter, title, picture, paragraphs, known)


def encyclopedia_view(world: World, seat: Seat) -> list[Article]:
    def write() -> list[Article]:
        rules = world.rules
        articles = [*manual_pages(rules), *yield_pages(rules), *_table_pages(rules)]
        for article in articles:
            article.facts = [fact for fact in article.facts if fact.mentions]
        return articles

    return world.memo(("encyclopedia", language()), write)
