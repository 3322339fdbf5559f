"""What the 1994 game's numbers stand for, as ids of the classic rules."""

from collections.abc import Sequence


def _numbered(names: str) -> list[str]:
    """A dash is a number that stands for nothing."""
    return ["" if name == "-" else name for name in names.split()]


def named(table: Sequence[str], number: int) -> str:
    """Empty for a number that is not in the table."""
    return table[number] if 0 <= number < len(table) else ""


DIFFICULTIES = _numbered("discoverer explorer conquistador governor viceroy")

POWERS = _numbered("england france spain netherlands")

PEOPLES = _numbered("inca aztec arawak iroquois cherokee apache sioux tupi")
"""Their nation numbers follow those of the powers."""

GOODS = _numbered("""
    food sugar tobacco cotton furs lumber ore silver
    horses rum cigars cloth coats trade_goods tools muskets
""")

JOBS = _numbered("""
    food sugar tobacco cotton furs lumber ore silver fish
    rum cigars cloth coats hammers tools muskets crosses bells teacher
""")

PROFESSIONS = _numbered("""
    expert_farmer master_sugar_planter master_tobacco_planter master_cotton_planter
    expert_fur_trapper expert_lumberjack expert_ore_miner expert_silver_miner expert_fisherman
    master_distiller master_tobacconist master_weaver master_fur_trader master_carpenter
    master_blacksmith master_gunsmith firebrand_preacher elder_statesman
    - free_colonist hardy_pioneer veteran_soldier seasoned_scout veteran_soldier
    jesuit_missionary indentured_servant petty_criminal convert free_colonist
""")

UNIT_TYPES = _numbered("""
    colonist soldier pioneer missionary dragoon scout
    regular continental_cavalry cavalry continental_army treasure artillery wagon_train
    caravel merchantman galleon privateer frigate man_o_war
    braves armed_braves mounted_braves mounted_warriors
""")

BUILDINGS = _numbered("""
    stockade fort fortress armory magazine arsenal docks drydock shipyard
    town_hall - - schoolhouse college university warehouse warehouse_expansion
    stable custom_house printing_press newspaper
    weavers_house weavers_shop textile_mill
    tobacconists_house tobacconists_shop cigar_factory
    rum_distillers_house rum_distillery rum_factory - -
    fur_traders_house fur_trading_post fur_factory
    carpenters_shop lumber_mill church cathedral
    blacksmiths_house blacksmiths_shop iron_works
""")

PROJECTS = BUILDINGS + UNIT_TYPES[UNIT_TYPES.index("artillery") : UNIT_TYPES.index("man_o_war")]

FORESTS = _numbered("""
    boreal_forest scrub_forest mixed_forest broadleaf_forest
    conifer_forest tropical_forest wetland_forest rain_forest
""")

TERRAINS = [
    *_numbered("tundra desert plains prairie grassland savannah marsh swamp"),
    *FORESTS,
    *FORESTS,
    *_numbered("arctic ocean sea_lane"),
]

FATHERS = _numbered("""
    adam_smith jakob_fugger peter_minuit peter_stuyvesant jan_de_witt
    ferdinand_magellan francisco_de_coronado hernando_de_soto henry_hudson sieur_de_la_salle
    hernan_cortes george_washington paul_revere francis_drake john_paul_jones
    thomas_jefferson pocahontas thomas_paine simon_bolivar benjamin_franklin
    william_brewster william_penn jean_de_brebeuf juan_de_sepulveda bartolome_de_las_casas
""")


def profession(number: int) -> str:
    return named(PROFESSIONS, number) or "free_colonist"
