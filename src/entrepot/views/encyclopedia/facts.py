"""The figures and cross-references of each kind of table in a ruleset."""

from entrepot.kernel import FREE_COLONIST, HAMMERS, TOOLS, Effects, EffectSource, Ruleset
from entrepot.kernel.effect_words import effect_words
from entrepot.kernel.effects import LockEffect
from entrepot.systems.advances.rules import Advance
from entrepot.systems.congress.rules import Father
from entrepot.systems.europe.market import bid_at
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.outposts.rules import Charter
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.settlements.production import output_in
from entrepot.views.encyclopedia.article import Fact, Mention, amounts, links, says


def _unlockers(rules: Ruleset, topic: str) -> list[str]:
    return [
        path.rpartition(".")[2]
        for path, source in rules.effect_sources.items()
        if any(
            effect.on == LockEffect.UNLOCK and effect.scope == topic for effect in source.effects
        )
    ]


def effect_facts(rules: Ruleset, table: object, label: str = "Effects") -> list[Fact]:
    if not isinstance(table, EffectSource):
        return []
    return [Fact(label, [Mention(effect_words(effect, rules)) for effect in table.effects])]


def good_facts(rules: Ruleset, good_id: str) -> list[Fact]:
    making = {job_id: job for job_id, job in rules.jobs.items() if job.makes == good_id}
    grown_on = [t for t, terrain in rules.terrains.items() if making.keys() & terrain.yields.keys()]
    wanted_by = [unit for unit, table in rules.unit_types.items() if good_id in table.equipment]
    return [
        links("Found on", grown_on),
        links("Made from", (job.uses for job in making.values())),
        links("Made in", (b for b, table in rules.buildings.items() if table.job in making)),
        links("Made into", (job.makes for job in rules.jobs.values() if job.uses == good_id)),
        links("Experts", (job.expert for job in making.values())),
        links("Equips", wanted_by),
        *_port_facts(rules, good_id),
        *_ware_facts(rules, good_id),
    ]


def _port_facts(rules: Ruleset, good_id: str) -> list[Fact]:
    good = rules.goods.get(good_id)
    if good is None or not good.bought:
        return []
    return [
        says("The port", "buys and sells it" if good.sold else "buys it, and sells none"),
        says("Its first bid", _bids(*good.start)),
    ]


def _bids(low: int, high: int) -> str:
    return " to ".join(dict.fromkeys(str(bid_at(price)) for price in (low, high))) + " gold"


def _ware_facts(rules: Ruleset, good_id: str) -> list[Fact]:
    ware = rules.wares.get(good_id)
    if ware is None:
        return []
    return [
        links("Native to", [ware.land]),
        says("Base price in the lands", ware.price),
        links("Crafted from", (raw for raw, each in rules.wares.items() if each.craft == good_id)),
        links("Crafted into", [ware.craft]),
        *effect_facts(rules, ware, "In a slot"),
        amounts("When consumed", ware.reward),
        links("Unlocked by", _unlockers(rules, good_id)),
    ]


def terrain_facts(rules: Ruleset, terrain_id: str) -> list[Fact]:
    terrain = rules.terrains[terrain_id]
    return [
        amounts("Raw yields", {rules.jobs[job].makes: n for job, n in terrain.yields.items()}),
        says("Moves to enter", terrain.move),
        says("Defence", terrain.defence and f"+{terrain.defence}%"),
        says("Turns to build a road", not terrain.water and terrain.work),
        links("Clears to", [terrain.clears_to]),
        links("May hold", [terrain.resource]),
        says("Settlements", not terrain.habitable and "cannot stand here"),
    ]


def resource_facts(rules: Ruleset, resource_id: str) -> list[Fact]:
    resource = rules.resources[resource_id]
    return [
        amounts("Adds", {rules.jobs[job].makes: n for job, n in resource.adds.items()}),
        links("Doubles", (rules.jobs[job].makes for job in resource.doubles)),
        links(
            "Found on", (t for t, each in rules.terrains.items() if each.resource == resource_id)
        ),
        says("Mining", resource.depletion_rolls and "can work it out"),
    ]


def unit_facts(rules: Ruleset, type_id: str) -> list[Fact]:
    unit = rules.unit_types[type_id]
    return [
        says("Moves", unit.moves),
        says("Attack", unit.attack),
        says("Defence", unit.defence),
        says("Sight", unit.sight),
        says("Holds", unit.holds),
        says("Tons carried", unit.tons),
        says("Holds taken aboard", unit.domain == "land" and unit.size),
        amounts("Equipment", unit.equipment),
        amounts("To build", {HAMMERS: unit.hammers, TOOLS: unit.tools}),
        links("Needs", [unit.needs, *_unlockers(rules, type_id)]),
        amounts("In port, from", {"gold": unit.price}),
        links("Experts", (p for p, each in rules.professions.items() if type_id in each.expert_as)),
    ]


def profession_facts(rules: Ruleset, profession_id: str) -> list[Fact]:
    profession = rules.professions[profession_id]
    jobs = [job for job in rules.jobs.values() if job.expert == profession_id]
    schools = [
        building_id
        for building_id, building in rules.buildings.items()
        if building.job and not rules.jobs[building.job].makes
        if 0 < profession.school <= building.level
    ]
    return [
        links("Expert at making", (job.makes for job in jobs)),
        links("Expert as", profession.expert_as),
        says("Output in a workshop", profession.rate),
        links("Can teach in", schools),
        says("Lessons", profession.taught_to and "can take them"),
        amounts("To train in port", {"gold": profession.price}),
    ]


def building_facts(rules: Ruleset, building_id: str) -> list[Fact]:
    building = rules.buildings[building_id]
    job = rules.jobs.get(building.job)
    sites = {"shore": "beside water", "port": "beside the open sea"}
    regions = {"homeland": "in the homeland", "colony": "outside the homeland"}
    return [
        amounts("To build", {HAMMERS: building.hammers, TOOLS: building.tools}),
        says("Built", not building.hammers and "with every settlement"),
        says("Least population", building.population > 1 and building.population),
        says("Only", sites.get(building.site) or regions.get(building.where)),
        links("Needs", [building.upgrades, *_unlockers(rules, building_id)]),
        links(
            "Leads to", (b for b, each in rules.buildings.items() if each.upgrades == building_id)
        ),
        says("Workers", job and building.workers),
        links("Uses", [job.uses] if job else []),
        amounts("A free colonist makes", _output(rules, building_id, FREE_COLONIST)),
        amounts("An expert makes", _output(rules, building_id, job.expert if job else "")),
        links("Experts", [job.expert] if job else []),
    ]


def _output(rules: Ruleset, building_id: str, profession: str) -> dict[str, int]:
    """With the effects of the building and of those below it, and no others."""
    tiers = [building := rules.buildings[building_id]]
    job = rules.jobs.get(building.job)
    if not (job and job.makes and profession):
        return {}
    while tiers[0].upgrades:
        tiers.insert(0, rules.buildings[tiers[0].upgrades])
    return {job.makes: output_in(rules, building, Effects(tiers), profession, 0).total}


def nation_facts(rules: Ruleset, nation_id: str) -> list[Fact]:
    nation = rules.nations[nation_id]
    charter = rules.table(Charter).get(nation_id)
    return [
        links("Historic homeland", [nation.land]),
        says("Explorers", charter and charter.explorer),
        says("Outposts", charter and charter.outpost),
        *effect_facts(rules, charter, "Its charter"),
        links("Sets sail with", (unit.type for unit in nation.units if not rules.lands)),
    ]


def father_facts(rules: Ruleset, father_id: str) -> list[Fact]:
    return [says("Field", rules.table(Father)[father_id].category.capitalize())]


def advance_facts(rules: Ruleset, advance_id: str) -> list[Fact]:
    advance = rules.table(Advance)[advance_id]
    return [
        amounts("Costs", {advance.paid_in: advance.cost}),
        links("Needs", advance.needs),
        links(
            "Leads to", (a for a, each in rules.table(Advance).items() if advance_id in each.needs)
        ),
        links(
            "Unlocks",
            (effect.scope for effect in advance.effects if effect.on == LockEffect.UNLOCK),
        ),
    ]


def land_facts(rules: Ruleset, land_id: str) -> list[Fact]:
    return [
        links(
            "Its own goods", (good for good, ware in rules.wares.items() if ware.land == land_id)
        ),
        links("Historic home of", (n for n, each in rules.nations.items() if each.land == land_id)),
    ]


def belief_facts(rules: Ruleset, belief_id: str) -> list[Fact]:
    belief = rules.of(FaithRules).beliefs[belief_id]
    return [says("Card", belief.kind.capitalize()), links("Needs", [belief.civic])]


def creed_facts(rules: Ruleset, creed_id: str) -> list[Fact]:
    creed = rules.of(FaithRules).creeds[creed_id]
    return [
        says("Sphere", rules.of(FaithRules).spheres[creed.sphere].name),
        says("Its centres", creed.centre.capitalize()),
    ]


def people_facts(rules: Ruleset, people_id: str) -> list[Fact]:
    level = rules.of(PeoplesRules).levels[rules.of(PeoplesRules).nations[people_id].level]
    return [says("Settlements", level.name), says("Land claimed", f"{level.radius} tiles out")]


def no_facts(rules: Ruleset, topic: str) -> list[Fact]:
    return []
