"""How the game is played, a page a subject, with the loaded ruleset's own numbers."""

from collections.abc import Iterator

from entrepot.kernel import BELLS, CROSSES, HAMMERS, Ruleset
from entrepot.systems.cities.rules import AgeRules, CityRules
from entrepot.systems.demand.rules import DemandRules
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.modern.views import about_industry
from entrepot.systems.towns.views import about_towns
from entrepot.systems.warehouses.rules import WarehouseRules
from entrepot.views.encyclopedia.article import Article
from entrepot.views.encyclopedia.facts import good_facts

_CHAPTER = "How to play"
_YIELDS = {
    HAMMERS: "Hammers build. They are kept if a project is changed, and spent when it ends.",
    BELLS: "Bells turn a settlement's people into rebels, and draw founding fathers to Congress.",
    CROSSES: "Crosses draw immigrants to your port's docks, and make recruiting cheaper meanwhile.",
    "gold": "Gold buys goods, ships and passage in port, and hurries construction.",
    "science": "Science pays for technologies.",
    "culture": "Culture pays for civics.",
    "influence": "Influence pays for endeavours with other nations, and lobbies for a lower tax.",
}


def yield_pages(rules: Ruleset) -> Iterator[Article]:
    made = {job.makes for job in rules.jobs.values()} | {"gold"}
    for each, about in _YIELDS.items():
        if each in made:
            yield Article(each, "Yields", each.capitalize(), each, [about], good_facts(rules, each))


def manual_pages(rules: Ruleset) -> Iterator[Article]:
    for system, icon, title, *paragraphs in [*_foundations(rules), *_three_lands(rules)]:
        if system in rules.systems:
            yield Article(f"about_{icon}", _CHAPTER, title, icon, paragraphs, [])


def _foundations(rules: Ruleset) -> list[tuple[str, ...]]:
    towns, units = rules.settlements, rules.units
    growth = (
        "Spare food is stored until it pays for a new citizen, who costs more the larger the city."
        if "cities" in rules.systems
        else f"At {towns.food_for_birth} food in store, a new colonist appears at the gate."
    )
    return [
        (
            "units",
            "moves",
            "Moving",
            "Step with the arrow keys, or right-click a tile and the unit finds its own way over "
            "as many turns as it takes. Numbers along the course count the turns.",
            "Rough ground takes more moves; roads and rivers take fewer. Steer a ship against the "
            "shore to land its passengers, and walk onto a ship to board it.",
        ),
        (
            "war",
            "war",
            "The rivals' handicap",
            "With no handicap, computer players live by your rules. With the original one they "
            "have the 1994 game's advantages: grants of gold, no tax on sales, free tools and "
            "more. It is chosen when a game begins.",
        ),
        (
            "settlements",
            "settlement",
            "Settlements",
            "Each person works one tile or one building. Workshops turn raw goods into dearer "
            "ones, and carpenters turn lumber into the hammers that build everything else.",
            f"Everyone eats {towns.food_eaten} food a turn. {growth}",
            f"A store holds {towns.storage} tons of each good until warehouses enlarge it, and "
            "what does not fit is lost. A governor will choose jobs and projects if you wish.",
        ),
        (
            "units",
            "pioneer",
            "Improving the land",
            "Pioneers clear forests, plow fields and build roads. Plowing raises crops; a road "
            f"raises furs, lumber and ore. Each job wears out {units.tools_per_job} tools.",
        ),
        (
            "settlements",
            "teaching",
            "Experts and schools",
            "An expert makes about twice as much of one thing. Experts come from port, from "
            "native villages, or from a school, where one expert passes a trade on to the "
            "unskilled who work in the same settlement.",
        ),
        (
            "europe",
            "port",
            "The port",
            f"A hold carries {units.hold_tons} tons of one good, or one passenger. In port you "
            "sell cargo, less the Crown's tax, and buy goods, ships and people.",
            "Selling much of a good lowers its price and buying raises it, so spread your trade. "
            "You may refuse a rise in tax, but then one of your goods is boycotted.",
        ),
        (
            "peoples",
            "village",
            "Native nations",
            "Step a unit toward a village to speak with its people, trade, learn a skill or "
            "found a mission. Settling close by, taking land and keeping soldiers near them "
            "raises their alarm, and an alarmed nation will fight.",
        ),
        (
            "war",
            "war",
            "Fighting",
            "Step an armed unit against a foreign one to see both strengths and the odds before "
            "you commit. Walls, rough ground and digging in all help the defender.",
        ),
        (
            "independence",
            "liberty",
            "Liberty",
            "Statesmen in the town hall make bells, and bells make rebels. Settlements with many "
            "rebels work harder, while a crowd of Tories slows everyone.",
            "When enough of your colonists are rebels you may declare independence, and must "
            "then beat the army that the Crown has been raising with your taxes.",
        ),
    ]


def _three_lands(rules: Ruleset) -> list[tuple[str, ...]]:
    stores, demand = rules.of(WarehouseRules), rules.of(DemandRules)
    return [
        (
            "cities",
            "district",
            "Cities",
            f"The centre and each district hold "
            f"{rules.of(CityRules).buildings_per_tile} buildings and "
            "add housing. Only a settler founds a new settlement.",
            "Crowding, taxes, ruins and too many settlements cost happiness. An unhappy city "
            "makes less of everything but food, and may revolt or sicken. Public works buy it "
            "housing and happiness.",
            "A city in its homeland has a watch. An enemy must beat its troops and then each "
            "company of the watch, one of which rallies every turn.",
        ),
        (
            "diplomacy",
            "peace",
            "Deals and truces",
            "In peace or war, either side can put gold, goods, its chart, relics, settlements, a "
            "war or a pledge of defence into a deal. A rival's envoy says what it would accept.",
            f"A peace binds both sides to a truce of {rules.of(DiplomacyRules).deal_turns} turns. "
            "Whoever breaks one, fails to pay or takes back what they sold is distrusted by all "
            "who hear of it, and pays more for every deal.",
            "On the same screen you can lobby at your own court for a lower tax.",
        ),
        (
            "cities",
            "ruin",
            "Ruins",
            "Revolt and plague leave ruins, and each costs happiness until it is built over: a "
            "ruined building by a different one, and a ruined field by a district, which need not "
            "adjoin the rest.",
        ),
        (
            "towns",
            "town",
            "Towns",
            "Any settlement but the capital can be made a town, for nothing.",
            about_towns(rules),
        ),
        (
            "diplomacy",
            "diplomacy",
            "City-states",
            "An invasion has left city-states in one land. They take turn-ins, and can be "
            "converted and befriended. Attack one, and the others send troops.",
        ),
        (
            "outposts",
            "outpost",
            "Explorers and outposts",
            "An explorer spends charter points to plant an outpost outside your homeland. It "
            "gathers the deposits beside it, needs no people, and can later become a settlement.",
            "It can slot and consume goods for your nearest settlement. Friendly independent "
            "powers send visitors on foot, who bring a gift and earn gold to spend on your goods.",
        ),
        (
            "warehouses",
            "warehouse",
            "Warehouses and fleets",
            f"Every {stores.gathering_turns} turns, warehouses, outposts and homeland cities take "
            "in the deposits round them. Fleets and wagons carry the goods on at no cost.",
            f"A colony can also slot one lot of {stores.lot} tons for a lasting bonus, consume it "
            "for a reward, or craft it into something dearer.",
        ),
        (
            "demand",
            "monopoly",
            "Demand and monopolies",
            "Each land craves the goods of the other two. The less of a good it gets, the more "
            "it pays, and whoever supplies it most steadily wins a monopoly.",
            f"Holding {demand.victory_monopolies} monopolies for {demand.victory_turns} turns "
            "wins the game.",
        ),
        (
            "faith",
            "faith",
            "Faith",
            "Once you have founded a religion, missionaries build its centres in any settlement "
            "not at war with you. Its pressure travels over land and along trade routes, and wears "
            "down a town's zeal until it converts. A religion that holds most of the world wins.",
        ),
        (
            "crises",
            "crisis",
            "The end of the age",
            "Late in the game a crisis strikes everyone, and then colonies and homeland go to "
            "war. If nobody has won by the age's last turn, "
            "the highest score does. From the epilogue you may play on into the modern age.",
        ),
        ("modern", "industry", "Industry", about_industry(rules), rules.of(AgeRules).about),
    ]
