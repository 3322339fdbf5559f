"""Effects in words, so that no text need repeat their figures."""

from collections.abc import Iterable, Mapping

from entrepot.model.effects import Effect, On

# `{change}` is "+2", "+50%" or "×2/3", and `{s}` the plural that it takes. `{scope}` names the
# scope, `{of}` does so after "for", and `{amount}` is the bare figure.
_PHRASES = {
    On.MOVES: "{change} move{s}{of}",
    On.SIGHT: "{change} tile{s} of sight{of}",
    On.TONS: "{change} tons carried{of}",
    On.TILE_YIELD: "{change} {scope} from each tile worked",
    On.WORKER_OUTPUT: "{change} {scope} from each worker",
    On.YIELD: "{change} {scope}",
    On.BELLS_FROM_TAX: "bells rise by the percentage of the tax",
    On.PRESS: "{change} percent on the bells rung",
    On.STORAGE: "{change} tons of storage{of}",
    On.WALLS: "{change} level{s} of walls",
    On.FISHING: "its people can fish",
    On.SHIP_REPAIR: "damaged ships are repaired",
    On.BREEDING: "horses breed faster",
    On.BLESSING: "missionaries can be blessed",
    On.SAWMILL: "cleared forest gives more lumber",
    On.LIBERTY: "{change} point{s} of rebel feeling",
    On.UNLOCK: "unlocks {scope}",
    On.FREE_BUILDING: "a free {scope} wherever there are people enough",
    On.SETTLEMENT_SIGHT: "{change} tile{s} charted round every settlement",
    On.CUSTOM_HOUSE: "chosen goods are sold without a ship",
    On.CROSSES_NEEDED: "{change} crosses needed for each immigrant",
    On.SALE_PUSH: "{change} push on prices from your sales",
    On.ODD_TURN_DRIFT: "{change} drift of prices on every other turn",
    On.PICK_IMMIGRANTS: "you choose each immigrant",
    On.SURE_CROSSING: "no crossing is delayed",
    On.TREASURE_CARRIAGE: "the Crown ships treasure for the tax rate",
    On.NO_KINGS_WARS: "the Crown orders no wars",
    On.FOREIGN_TRADE: "carriers may trade in foreign settlements",
    On.ATTACK: "{change} attack{of}",
    On.DEFENCE: "{change} defence{of}",
    On.STRENGTH: "{change} strength{of}",
    On.ATTACK_ON_VILLAGES: "{change} strength against native settlements",
    On.SURE_PROMOTION: "every victor who can be is promoted",
    On.MILITIA: "unguarded settlements take up their muskets",
    On.PEACEMAKER: "rivals always offer peace, and ask less for favours",
    On.FOREIGN_REPORTS: "you learn each rival's size and forces",
    On.ALARM_RISE: "{change} alarm caused",
    On.FREE_LAND: "native land is used without payment or alarm",
    On.EXPERT_MISSIONS: "all missions count as expert",
    On.MISSION_CALM: "{change} calm from missions",
    On.CONVERT_CHANCE: "{change} to the chance of converts in war",
    On.SAFE_SCOUTS: "no chief harms your scouts",
    On.RUMOUR_LUCK: "scouts have better luck with rumours",
    On.MISSION_OFFENCE: "{change} offence given by missions",
    On.INCITE_PRICE: "{change} price of inciting a native nation",
    On.PLUNDER_ODDS: "{change} to the odds against plunder{of}",
    On.PLUNDER_MULTIPLE: "{change} to the multiple of plunder{of}",
    On.PLUNDER: "{change} plunder{of}",
    On.TRIBUTE_THREAT: "{change} weight in demands for tribute",
    On.HAPPINESS: "{change} happiness",
    On.HOUSING: "{change} housing",
    On.SETTLEMENT_CAP: "{change} to the settlement cap",
    On.QUARANTINE: "plague does not spread, and nobody leaves a stricken settlement",
    On.MOST_SETTLEMENTS: "settlements limited to {amount}",
    On.GROWTH_FOOD: "{change} food needed to grow",
    On.WAREHOUSE: "gathers deposits and launches convoys",
    On.WHARF: "launches treasure fleets and supply ships",
    On.WORKSHOP: "turns resources into crafts",
    On.SLOTS: "{change} warehouse slot{s}",
    On.GATHERING: "{change} ton{s} from each deposit{of}",
    On.HOMELAND_STORAGE: "{change} tons of storage for trade goods in the homeland",
    On.CRAFT_TURNS: "{change} turn{s} to finish a craft",
    On.TURN_IN: "{change} gold from turn-ins{of}",
    On.FREE_LANDING: "explorers land at no cost in moves",
    On.EXPLORER_STEP: "explorers enter {scope} for no more than {amount} step{s} of road",
    On.SEAFARING: "explorers cross water without a ship{of}",
    On.EXPLORER_CHARGES: "{change} missionary charge{s} for explorers",
    On.SAFE_CONDUCT: "safe conduct from calm independent powers{of}",
    On.SURVEY_TURNS: "{change} turn{s} to survey",
    On.ANNEXATION: "explorers make settlements of beaten powers",
    On.CONQUEST_POINTS: "{change} charter point{s} for each conquest",
    On.OUTPOST_COST: "{change} cost of outposts",
    On.OUTPOST_GATHERING: "{change} ton{s} from each of an outpost's deposits{at}",
    On.OUTPOST_STORAGE: "{change} storage in outposts",
    On.OUTPOST_DEFENCE: "{change} defence of outposts",
    On.MISSION_PRESSURE: "{change} religious pressure from each outpost",
}
_DOMAINS = {"land": "land units", "sea": "ships", "coast": "coastal water"}
_PLACES = {"land": " on land", "sea": " at sea"}


def effect_words(effect: Effect, names: Mapping[str, str]) -> str:
    """A phrase, with no capital and no full stop."""
    scope = _DOMAINS.get(effect.scope) or names.get(effect.scope, effect.scope)
    scope = scope.replace("_", " ").lower()
    return _PHRASES[effect.on].format(
        change=_change(effect),
        amount=effect.applied(0),
        s="" if effect.op == "add" and abs(effect.amount) == 1 else "s",
        scope=scope or "everything",
        of=scope and f" for {scope}",
        at=_PLACES.get(effect.scope, ""),
    )


def effects_words(effects: Iterable[Effect], names: Mapping[str, str]) -> str:
    return ", ".join(effect_words(effect, names) for effect in effects) or "nothing"


def _change(effect: Effect) -> str:
    if effect.op == "scale":
        return f"×{effect.amount}" + (f"/{effect.per}" if effect.per > 1 else "")
    return f"{effect.amount:+}" + ("%" if effect.op == "percent" else "")
