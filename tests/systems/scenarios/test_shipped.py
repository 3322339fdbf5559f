"""Each shipped scenario is won by a player's orders, and lost by giving none."""

import pytest

import entrepot
from entrepot.rulesets.mods import shipped_scenarios


class Hand:
    """Sees only the views, and gives only commands."""

    def __init__(self, scenario):
        self.game = entrepot.new_game(scenario=scenario)
        self.width = self.game.view("map")["width"]

    def tile(self, x, y):
        return y * self.width + x

    def do(self, do, **fields):
        allowed = self.game.check({"do": do, **fields}) is None
        if allowed:
            self.game.apply({"do": do, **fields})
        return allowed

    def units(self, *types, own=True):
        units = [unit for unit in self.game.view("map")["units"] if (unit["seat"] == 0) == own]
        return [unit for unit in units if not types or unit["type"] in types]

    def ids(self, *types):
        return [unit["id"] for unit in self.units(*types)]

    def site(self, name=None):
        sites = self.game.view("map")["sites"]
        return next((site["id"] for site in sites if name in (None, site["name"])), 0)

    def play(self, orders):
        while not self.game.ending:
            if question := self.game.view("question"):
                allowed = [each["command"] for each in question["actions"] if not each["refusal"]]
                self.game.apply(allowed[0])
                continue
            turn = self.game.turn
            orders(self)
            if self.game.turn == turn:
                self.do("end_turn")
        return self.game.ending


def first_sale(hand):
    ship, coast = 1, hand.tile(11, 5)
    if not hand.site():
        hand.do("go_to", unit=ship, to=coast + 1)
        for unit in hand.ids("colonist"):
            hand.do("move", unit=unit, to=coast)
            hand.do("found_settlement", unit=unit)
        return
    colony = hand.game.view("colony", settlement=hand.site())
    trapper = next(plot["worker"]["id"] for plot in colony["plots"] if plot["worker"])
    work = {"settlement": colony["id"], "colonist": trapper, "job": "furs"}
    hand.do("assign_work", **work, tile=hand.tile(10, 4))
    hand.do("go_to", unit=ship, to=coast)
    if hand.do("load_cargo", unit=ship, good="furs", tons=60):
        hand.do("sail_to_port", unit=ship)
    hand.do("sell_all_cargo", unit=ship)


def price_of_silver(hand):
    """Two holds of silver and no more, and then a second voyage with other goods."""
    ship, colony = 6, hand.tile(8, 5)
    for good in ("sugar", "tobacco", "rum", "cigars"):
        while hand.do("sell_cargo", unit=ship, good=good, tons=100):
            pass
    for _ in range(2 if hand.game.turn < 4 else 0):
        hand.do("sell_cargo", unit=ship, good="silver", tons=100)
    hand.do("sail_from_port", unit=ship)
    if [unit["tile"] for unit in hand.units("galleon")] == [colony]:
        for good in ("rum", "rum", "cigars", "cigars"):
            hand.do("load_cargo", unit=ship, good=good, tons=100)
        hand.do("sail_to_port", unit=ship)
    elif hand.game.turn < 6:
        hand.do("go_to", unit=ship, to=colony)


def independence(hand):
    if hand.game.turn >= 12:
        hand.do("declare_independence")
    for unit in hand.ids("soldier", "continental_army"):
        hand.do("equip", unit=unit, role="dragoon")
    for unit in hand.ids("continental_cavalry", "dragoon", "artillery"):
        for foe in hand.units("regular", "cavalry", "artillery", "damaged_artillery", own=False):
            hand.do("attack", unit=unit, tile=foe["tile"])


def first_monopoly(hand):
    quay, camp = hand.tile(15, 5), hand.tile(16, 5)
    [ship] = hand.ids("caravel")
    for explorer in hand.units("explorer"):
        if explorer["tile"] == camp:
            hand.do("found_outpost", unit=explorer["id"])
        elif explorer["tile"] == quay:
            hand.do("move", unit=explorer["id"], to=camp)
        else:
            hand.do("go_to", unit=ship, to=quay)
    hand.do("supply_good", good="spices", land="inland_sea")
    if len(hand.game.view("settlements")) > 1:
        hand.do("serve_supply_lines", unit=ship)


def two_faiths(hand):
    """The rival's towns first, while they have no centre."""
    rounds = [("Dyrrachium", "Messina", "Palermo"), ("Thessalonica", "Dyrrachium", "Messina")]
    sites = {site["name"]: site for site in hand.game.view("map")["sites"]}
    if hand.game.turn == 0:
        hand.ways = dict(zip(hand.ids("missionary"), map(list, rounds), strict=True))
    for unit, way in hand.ways.items():
        if way and hand.do("build_centre", unit=unit, settlement=sites[way[0]]["id"]):
            way.pop(0)
        if way:
            hand.do("go_to", unit=unit, to=sites[way[0]]["tile"] - hand.width)


def crowded_city(hand):
    if hand.game.turn == 0:
        works = ["granary", "tavern", "district", "district", "garden", "colonist"]
        hand.do("set_queue", settlement=hand.site(), projects=works)
    hand.do("rush_project", settlement=hand.site())


def the_world(hand):
    """Too long to write out, so it presses the autopilot's button."""
    while not hand.game.ending:
        hand.game.autopilot()


@pytest.mark.parametrize("name", shipped_scenarios())
def test_it_is_won_by_a_players_orders(name):
    hand = Hand(name)

    ending = hand.play(globals()[name])

    assert (ending, hand.game.view("epilogue")["title"]) == ("scenario", "Victory")


@pytest.mark.parametrize("name", shipped_scenarios())
def test_it_is_lost_by_doing_nothing(name):
    hand = Hand(name)

    ending = hand.play(lambda hand: None)

    # Only the long one leaves a rival the time to win first.
    assert ending == "defeat" or name == "the_world"
    assert hand.game.view("epilogue")["title"] != "Victory"
