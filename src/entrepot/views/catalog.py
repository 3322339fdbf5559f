"""What never changes in a game: the ruleset's words and systems."""

from entrepot.core.ids import Seat
from entrepot.core.texts import word, worded_ids
from entrepot.kernel import View, World, name_of, translated
from entrepot.kernel.words import resident
from entrepot.views.encyclopedia.book import encyclopedia_view


class CatalogView(View):
    systems: list[str]
    names: dict[str, str]
    topics: list[str]
    """The ids that have a page in the encyclopedia."""


def catalog_view(world: World, seat: Seat) -> CatalogView:
    topics = [article.id for article in encyclopedia_view(world, seat)]
    names = {id: word(id) for id in worded_ids()}
    names |= {id: name_of(world, id) for id in world.rules.names}
    # A breakdown names a source of effects, a story or a nation by its English.
    tables = world.rules.tables.values()
    sources = {getattr(each, key, "") for each in tables for key in ("name", "title")}
    sources |= {nation.name for nation in world.state.nations}
    names |= {each: said for each in sources if (said := translated(world.rules, each)) != each}
    names["resident"] = word(resident(world))
    return CatalogView(list(world.rules.systems), names, topics)
