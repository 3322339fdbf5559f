"""The figures and cross-references of each kind of table in a ruleset."""

from entrepot.core.texts import capitalised, word
from entrepot.kernel import (
    FREE_COLONIST,
    HAMMERS,
    TOOLS,
    Effects,
    EffectSource,
    Ruleset,
    text,
    translated,
)
from entrepot.kernel.effect_words import effect_words
from entrepot.kernel.effects import LockEffect
from entrepot.systems.advances.rules import Advance
from entrepot.systems.congress.rules import Father
from entrepot.systems.europe.market import bid_at
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.outposts.rules import Charter, OutpostRules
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


def effect_facts(rules: Ruleset, table: object, label: str = "") -> list[Fact]:
    if not isinstance(table, EffectSource):
        return []
    label = label or text("encyclopedia-effects")
    return [Fact(label, [Mention(effect_words(effect, rules)) for effect in table.effects])]


def good_facts(rules: Ruleset, good_id: str) -> list[Fact]:
    making = {job_id: job for job_id, job in rules.jobs.items() if job.makes == good_id}
    grown_on = [t for t, terrain in rules.terrains.items() if making.keys() & terrain.yields.keys()]
    wanted_by = [unit for unit, table in rules.unit_types.items() if good_id in table.equipment]
    return [
        links(text("encyclopedia-found-on"), grown_on),
        links(text("encyclopedia-made-from"), (job.uses for job in making.values())),
        links(
            text("encyclopedia-made-in"),
            (b for b, table in rules.buildings.items() if table.job in making),
        ),
        links(
            text("encyclopedia-made-into"),
            (job.makes for job in rules.jobs.values() if job.uses == good_id),
        ),
        links(text("encyclopedia-experts"), (job.expert for job in making.values())),
        links(text("encyclopedia-equips"), wanted_by),
        *_port_facts(rules, good_id),
        *_ware_facts(rules, good_id),
    ]


def _port_facts(rules: Ruleset, good_id: str) -> list[Fact]:
    good = rules.goods.get(good_id)
    if good is None or not good.bought:
        return []
    return [
        says(
            text("encyclopedia-the-port"),
            text("encyclopedia-buys-and-sells-it") if good.sold else text("encyclopedia-only-buys"),
        ),
        says(text("encyclopedia-its-first-bid"), _bids(*good.start)),
    ]


def _bids(low: int, high: int) -> str:
    least, most = bid_at(low), bid_at(high)
    if least == most:
        return text("encyclopedia-bid", gold=least)
    return text("encyclopedia-bids", least=least, most=most)


def _ware_facts(rules: Ruleset, good_id: str) -> list[Fact]:
    ware = rules.wares.get(good_id)
    if ware is None:
        return []
    return [
        links(text("encyclopedia-native-to"), [ware.land]),
        says(text("encyclopedia-base-price-in-the-lands"), ware.price),
        links(
            text("encyclopedia-crafted-from"),
            (raw for raw, each in rules.wares.items() if each.craft == good_id),
        ),
        links(text("encyclopedia-crafted-into"), [ware.craft]),
        *effect_facts(rules, ware, text("encyclopedia-in-a-slot")),
        amounts(text("encyclopedia-when-consumed"), ware.reward),
        links(text("encyclopedia-unlocked-by"), _unlockers(rules, good_id)),
    ]


def terrain_facts(rules: Ruleset, terrain_id: str) -> list[Fact]:
    terrain = rules.terrains[terrain_id]
    return [
        amounts(
            text("encyclopedia-raw-yields"),
            {rules.jobs[job].makes: n for job, n in terrain.yields.items()},
        ),
        says(text("encyclopedia-moves-to-enter"), terrain.move),
        says(
            text("encyclopedia-defence"),
            terrain.defence and text("encyclopedia-bonus", percent=terrain.defence),
        ),
        says(text("encyclopedia-turns-to-build-a-road"), not terrain.water and terrain.work),
        links(text("encyclopedia-clears-to"), [terrain.clears_to]),
        links(text("encyclopedia-may-hold"), [terrain.resource]),
        says(
            text("encyclopedia-settlements"),
            not terrain.habitable and text("encyclopedia-cannot-stand-here"),
        ),
    ]


def resource_facts(rules: Ruleset, resource_id: str) -> list[Fact]:
    resource = rules.resources[resource_id]
    return [
        amounts(
            text("encyclopedia-adds"),
            {rules.jobs[job].makes: n for job, n in resource.adds.items()},
        ),
        links(text("encyclopedia-doubles"), (rules.jobs[job].makes for job in resource.doubles)),
        links(
            text("encyclopedia-found-on"),
            (t for t, each in rules.terrains.items() if each.resource == resource_id),
        ),
        says(
            text("encyclopedia-mining"),
            resource.depletion_rolls and text("encyclopedia-can-work-it-out"),
        ),
    ]


def unit_facts(rules: Ruleset, type_id: str) -> list[Fact]:
    unit = rules.unit_types[type_id]
    return [
        says(text("encyclopedia-moves"), unit.moves),
        says(text("encyclopedia-attack"), unit.attack),
        says(text("encyclopedia-defence"), unit.defence),
        says(text("encyclopedia-sight"), unit.sight),
        says(text("encyclopedia-holds"), unit.holds),
        says(text("encyclopedia-tons-carried"), unit.tons),
        says(text("encyclopedia-holds-taken-aboard"), unit.domain == "land" and unit.size),
        amounts(text("encyclopedia-equipment"), unit.equipment),
        amounts(text("encyclopedia-to-build"), {HAMMERS: unit.hammers, TOOLS: unit.tools}),
        links(text("encyclopedia-needs"), [unit.needs, *_unlockers(rules, type_id)]),
        amounts(text("encyclopedia-in-port-from"), {"gold": unit.price}),
        links(
            text("encyclopedia-experts"),
            (p for p, each in rules.professions.items() if type_id in each.expert_as),
        ),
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
        links(text("encyclopedia-expert-at-making"), (job.makes for job in jobs)),
        links(text("encyclopedia-expert-as"), profession.expert_as),
        says(text("encyclopedia-output-in-a-workshop"), profession.rate),
        links(text("encyclopedia-can-teach-in"), schools),
        says(
            text("encyclopedia-lessons"),
            profession.taught_to and text("encyclopedia-can-take-them"),
        ),
        amounts(text("encyclopedia-to-train-in-port"), {"gold": profession.price}),
    ]


def building_facts(rules: Ruleset, building_id: str) -> list[Fact]:
    building = rules.buildings[building_id]
    job = rules.jobs.get(building.job)
    sites = {
        "shore": text("encyclopedia-beside-water"),
        "port": text("encyclopedia-beside-the-open-sea"),
    }
    regions = {
        "homeland": text("encyclopedia-in-the-homeland"),
        "colony": text("encyclopedia-outside-the-homeland"),
    }
    return [
        amounts(text("encyclopedia-to-build"), {HAMMERS: building.hammers, TOOLS: building.tools}),
        says(
            text("encyclopedia-built"),
            not building.hammers and text("encyclopedia-with-every-settlement"),
        ),
        says(
            text("encyclopedia-least-population"), building.population > 1 and building.population
        ),
        says(text("encyclopedia-only"), sites.get(building.site) or regions.get(building.where)),
        links(text("encyclopedia-needs"), [building.upgrades, *_unlockers(rules, building_id)]),
        links(
            text("encyclopedia-leads-to"),
            (b for b, each in rules.buildings.items() if each.upgrades == building_id),
        ),
        says(text("encyclopedia-workers"), job and building.workers),
        links(text("encyclopedia-uses"), [job.uses] if job else []),
        amounts(
            text("encyclopedia-a-free-colonist-makes"), _output(rules, building_id, FREE_COLONIST)
        ),
        amounts(
            text("encyclopedia-an-expert-makes"),
            _output(rules, building_id, job.expert if job else ""),
        ),
        links(text("encyclopedia-experts"), [job.expert] if job else []),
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
        links(text("encyclopedia-historic-homeland"), [nation.land]),
        says(text("encyclopedia-explorers"), charter and translated(rules, charter.explorer)),
        says(text("encyclopedia-outposts"), charter and translated(rules, charter.outpost)),
        *effect_facts(rules, charter, text("encyclopedia-its-charter")),
        links(
            text("encyclopedia-sets-sail-with"),
            (unit.type for unit in nation.units if not rules.lands),
        ),
    ]


def depot_facts(rules: Ruleset, _: str) -> list[Fact]:
    depot = rules.of(OutpostRules).depot
    price = text("encyclopedia-depot-price", points=depot.points if depot else 0)
    return [says(text("encyclopedia-costs"), price)]


def father_facts(rules: Ruleset, father_id: str) -> list[Fact]:
    return [
        says(text("encyclopedia-field"), capitalised(word(rules.table(Father)[father_id].category)))
    ]


def advance_facts(rules: Ruleset, advance_id: str) -> list[Fact]:
    advance = rules.table(Advance)[advance_id]
    return [
        amounts(text("encyclopedia-costs"), {advance.paid_in: advance.cost}),
        links(text("encyclopedia-needs"), advance.needs),
        links(
            text("encyclopedia-leads-to"),
            (a for a, each in rules.table(Advance).items() if advance_id in each.needs),
        ),
        links(
            text("encyclopedia-unlocks"),
            (effect.scope for effect in advance.effects if effect.on == LockEffect.UNLOCK),
        ),
    ]


def land_facts(rules: Ruleset, land_id: str) -> list[Fact]:
    return [
        links(
            text("encyclopedia-its-own-goods"),
            (good for good, ware in rules.wares.items() if ware.land == land_id),
        ),
        links(
            text("encyclopedia-historic-home-of"),
            (n for n, each in rules.nations.items() if each.land == land_id),
        ),
    ]


def belief_facts(rules: Ruleset, belief_id: str) -> list[Fact]:
    belief = rules.of(FaithRules).beliefs[belief_id]
    return [
        says(text("encyclopedia-card"), text("encyclopedia-card-kind", kind=belief.kind)),
        links(text("encyclopedia-needs"), [belief.civic]),
    ]


def creed_facts(rules: Ruleset, creed_id: str) -> list[Fact]:
    creed = rules.of(FaithRules).creeds[creed_id]
    return [
        says(
            text("encyclopedia-sphere"),
            translated(rules, rules.of(FaithRules).spheres[creed.sphere].name),
        ),
        says(text("encyclopedia-its-centres"), capitalised(translated(rules, creed.centre))),
    ]


def people_facts(rules: Ruleset, people_id: str) -> list[Fact]:
    level = rules.of(PeoplesRules).levels[rules.of(PeoplesRules).nations[people_id].level]
    return [
        says(text("encyclopedia-settlements"), translated(rules, level.name)),
        says(text("encyclopedia-land-claimed"), text("encyclopedia-claim", radius=level.radius)),
    ]


def no_facts(rules: Ruleset, topic: str) -> list[Fact]:
    return []
