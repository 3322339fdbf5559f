"""The screens and dialogs that a tour does not reach, each staged in a small world.

A scene takes a player, and names each stop as it comes to it.
"""

from entrepot.core.texts import reading_in
from entrepot.kernel import Question
from entrepot.kernel.base import tag_of
from entrepot.kernel.catalogue import declared
from entrepot.kernel.cursor import awaited, end_game
from entrepot.kernel.state import Ending
from entrepot.kernel.views import question_view
from entrepot.systems.advances.study import learn
from entrepot.systems.colonial_war.events import SideAwaited
from entrepot.systems.colonial_war.outbreak import break_out
from entrepot.systems.congress.elections import seat_father
from entrepot.systems.congress.state import FatherChoice
from entrepot.systems.crises.state import ConcessionDemanded, DarkAgeOffer
from entrepot.systems.crises.tulips import OrderBulbs
from entrepot.systems.diplomacy.state import EndeavourProposed
from entrepot.systems.europe import state as europe
from entrepot.systems.europe.routes import SetRoute
from entrepot.systems.faith.religions import FoundReligion, join_religion
from entrepot.systems.modern.state import LegacyUnspent
from entrepot.systems.outposts.state import PowerBeaten
from entrepot.systems.peoples import state as peoples
from entrepot.systems.peoples.contact import meet
from entrepot.systems.peoples.state import BurialMounds
from entrepot.systems.peoples.villages import add_people, add_village
from entrepot.systems.stories.state import Stories, StoryOpen, Telling
from entrepot.systems.units.roster import embark
from entrepot.systems.unrest.plague import start_plague
from entrepot.systems.war.stances import record, set_stance
from entrepot.systems.war.state import Deal, LootOffered, Terms
from tests import crisis
from tests.browser.tour import tabs
from tests.original_files import OriginalSave
from tests.scenario import Scenario, rules_of
from tests.systems.colonial_war.test_colonial_war import empire
from tests.systems.war.arena import revolt, set_rebels
from tests.three_lands import ThreeLands

EVERY_SYSTEM = {"systems": rules_of("exploration").systems}


def _in_dialog(player, name):
    assert player.page.get_by_role("dialog").count(), f"No dialog has opened for: {name}"
    return name


def _dialog(player, button, name):
    player.click(button)
    yield _in_dialog(player, name)
    player.press("Escape")


def _on_a_phone(player, control, name):
    """A sheet that no larger window opens."""
    player.resize(390, 720, touch=True)
    control.click()
    player.settle()
    yield _in_dialog(player, name)
    player.press("Escape")


def _village(game, x, y):
    people = add_people(game.world, "cherokee", "Cherokee", "camp")
    site = add_village(game.world, people, game.tile(x, y))
    game.mark(x, y)
    meet(game.world, people, 0, site.tile)
    game.world.state.questions.clear()
    return site


def _enter(player, settlement):
    player.press("Shift+S")
    player.tab("Stores")
    player.click(settlement.name)


def setting_out(player):
    player.open(Scenario().world)
    player.end_turn(2)
    player.press("Shift+M", "s")
    assert player.find("heading", "Saved games").count()
    yield "saved games"
    player.visit()
    yield "title"
    player.click("Saved games")
    yield from _dialog(player, "Go back", "go back")
    yield from _dialog(player, "Delete", "delete")
    yield from _dialog(player, "Watch", "watch")
    yield from _dialog(player, "With friends…", "open to friends")
    player.press("Escape", "n")
    player.find("radio", "Exploration").check()
    player.settle()
    yield "new exploration"
    yield from _dialog(player, "Choose homelands", "homelands")
    player.find("radio", "Classic").check()
    player.labelled("Several players").check()
    player.find("checkbox", "Spain").check()
    player.settle()
    yield "new classic"
    yield from _dialog(player, "Choose quirks", "quirks")
    player.click("Set sail")
    yield "handover"
    player.click("Take the chair")
    yield "first turn"
    player.visit()
    save = OriginalSave()
    save.colony()
    for name, content in [("damaged file", b"?"), ("1994 save", save.content())]:
        file = {"name": "COLONY01.SAV", "mimeType": "application/octet-stream", "buffer": content}
        player.page.set_input_files("input[type=file]", file)
        player.settle()
        yield name
    player.errors[:] = [error for error in player.errors if "/imports" not in error]


def encounters(player):
    game = Scenario()
    game.colony(2, 2)
    game.colony(6, 6, seat=1)
    set_stance(game.world, 0, 1, "peace")
    record(game.world, 1, 0).listens_until = 1
    seat_father(game.world, 0, "jan_de_witt")
    _village(game, 3, 4)
    game.unit("dragoon", 4, 4, profession="veteran_soldier")
    game.unit("soldier", 5, 4, seat=1)
    ship = game.unit("caravel", 8, 2)
    for passenger in ("pioneer", "soldier"):
        embark(game.world, game.unit(passenger), ship)
    player.open(game.world)
    for keys, name in [
        (["ArrowLeft"], "village"),
        (["Escape", "ArrowRight"], "battle"),
        (["a"], "are you sure"),
        (["Escape", "Escape", "m"], "more orders"),
        (["Escape", "w", "ArrowLeft"], "landing"),
    ]:
        player.press(*keys)
        yield _in_dialog(player, name)
    player.press("Escape", "g")
    yield "go to"
    player.press("Escape", "Shift+N")
    yield "claimed land"
    player.press("Shift+D")
    yield "talks, with reports"
    player.press("Shift+E", "/")
    player.page.keyboard.type("lumber mill")
    yield "a page of facts"


def shipping(player):
    game = Scenario(gold=3000)
    colony = game.colony(7, 3, people=4, buildings=["custom_house"], furs=100, cotton=40)
    game.unit("merchantman", 7, 3, tools=50, muskets=100)
    game.unit("soldier", 7, 3)
    game.unit("galleon", furs=200, sugar=100, cloth=60)
    game.unit("colonist", profession="master_carpenter")
    game.world.state.europe.ports[0].boycotts.append("sugar")
    stops = [europe.Stop(colony.id, load=["furs"]), europe.Stop(unload=["furs"])]
    game.do(SetRoute("Furs", True, stops))
    player.open(game.world)
    player.press("Shift+P")
    yield "ship in port"
    player.tab("Trade routes")
    yield "routes"
    yield from _dialog(player, "Edit", "route editor")
    _enter(player, colony)
    player.labelled("Ask how much").check()
    yield from _dialog(player, "Load 100 furs", "how much")
    yield from _dialog(player, "Soldier", "unit in a colony")
    player.tab("Custom house")
    yield "custom house"
    player.press("Shift+P")
    player.resize(390, 720, touch=True)
    player.tab("Market")
    yield from _on_a_phone(player, player.page.locator(".port_pick").first, "prices")


def warehouses(player):
    game = ThreeLands(mod=EVERY_SYSTEM)
    quay, outpost = (
        game.quay(10, 6, "crafts_workshop", silk=160, tea=25),
        game.outpost(12, 3, silk=20),
    )
    game.deposit("silk", (12, 2))
    player.open(game.world)
    _enter(player, quay)
    player.tab("Warehouse")
    player.click("Slot")
    player.click("Craft")
    yield "warehouse abroad"
    yield from _dialog(player, "Load a treasure fleet", "manifest")
    _enter(player, outpost)
    yield "outpost warehouse"
    player.tab("Work")
    yield "outpost"


def questions(player):
    """One of each kind, in a world that has every system of both rulesets."""
    systems = [*rules_of("exploration").systems, *rules_of("classic").systems]
    game = ThreeLands(mod={"systems": list(dict.fromkeys(systems))}, gold=900)
    world, town = game.world, game.colony(10, 6, people=3, furs=100)
    site = _village(game, 12, 5)
    game.make_peace()
    game.world.nation(1).gold = 300
    wagon, ship = game.unit("wagon_train", 11, 5, cloth=50).id, game.unit("frigate", 10, 7).id
    fathers = {father.category: id for id, father in world.rules.fathers.items()}
    asked = [
        FatherChoice(0, list(fathers.values())),
        europe.TaxRaise(0, next(iter(world.rules.europe.tax.occasions)), 4, "furs", town.id),
        ConcessionDemanded(0, 1),
        DarkAgeOffer(0),
        europe.FrigateOffer(0, 10),
        europe.MercenaryOffer(0, 1, 2, 1, 2400, town.id),
        europe.CarriageOffer(0, wagon, 50),
        europe.ImmigrantChoice(0),
        europe.PurchaseOffer(0, "artillery", 1, 500),
        europe.CrossingOffer(0, ship),
        peoples.TreatyOffer(0, site.seat, site.tile),
        peoples.LandClaim(0, game.tile(12, 4), town.id),
        peoples.SaleOffer(0, site.id, wagon, "cloth", 50, 420, 2),
        peoples.WaresOffer(0, site.id, wagon, 50, {"furs": 120, "cotton": 90, "ore": 80}),
        peoples.VisitorsRequest(0, site.id, 0, town.tile, "furs", 25, False, settlement=town.id),
        BurialMounds(0, wagon, game.tile(11, 5), 1, 0),
        LootOffered(0, ship, {"furs": 200, "silver": 100, "rum": 300}),
        EndeavourProposed(0, 1, next(iter(world.rules.diplomacy.endeavours)), 0),
        Deal(0, 1, demanded=Terms(400), topic="tribute"),
        Deal(0, 1, Terms(gold=300), Terms(settlements=[town.id]), peace=True),
        StoryOpen(0, "exiles", town.id),
        PowerBeaten(0, game.tile(13, 5)),
        SideAwaited(0),
    ]
    of_this_age = set(declared(Question).values()) - {LegacyUnspent}
    assert {type(question) for question in asked} == of_this_age
    world.of(Stories).told["exiles"] = {0: Telling(0)}
    world.state.questions = list(asked)
    player.open(world)
    for question in asked:
        world.state.questions = [question]
        with reading_in(player.language):
            title = question_view(world, 0).title
        assert player.page.get_by_role("dialog", name=title).count()
        yield tag_of(question)
        player.answer(-1)


def independence(player):
    game = Scenario(difficulty="discoverer")
    set_rebels(game.colony(7, 3, people=3, buildings=["stockade"], food=100), 80)
    game.unit("dragoon", 7, 3, profession="veteran_soldier")
    game.unit("merchantman", furs=100)
    player.open(game.world)
    player.press("Shift+V")
    yield from _dialog(player, "Retire", "retire")
    player.press("Shift+I")
    player.click("Declare independence")
    yield "declaration"
    player.click("Declare independence")
    yield "war of independence"
    player.press("Shift+P")
    yield "closed port"


def classic_endings(player):
    for name, ending in {
        "won": Ending("independence", 0, "victory"),
        "outstripped": Ending("independence", 1, "victory"),
        "crushed": Ending("defeat", cause="crushed"),
        "dismissed": Ending("defeat", cause="dismissed"),
        "retired": Ending("score", cause="retired"),
    }.items():
        game = Scenario(gold=4000)
        game.colony(2, 5, seat=1)
        if name != "dismissed":
            game.colony(7, 3, people=3, food=100)
        game.end_turn(3)
        if name in ("won", "crushed"):
            revolt(game).outcome = "won" if name == "won" else "lost"
        end_game(game.world, ending)
        player.open(game.world)
        yield name
        if name in ("won", "crushed"):
            player.press("Shift+I")
            yield f"{name}, the war"


def crises(player):
    game = crisis.uprising()
    game.crisis.agitation[game.town.id] = 60
    player.open(game.world)
    player.press("Shift+X")
    yield "uprising"
    game = crisis.mania()
    game.do(OrderBulbs(5))
    game.end_turn(4)
    player.open(game.world)
    player.press("Shift+X")
    yield "tulip mania"
    while game.crisis.crashed is None:
        game.end_turn()
    player.open(game.world)
    player.press("Shift+X")
    yield "tulip crash"


def colonial_war(player):
    game = empire(60, turn=165, difficulty="discoverer")
    break_out(game.world, 0)
    for side in ("colonies", "homeland"):
        player.open(game.world)
        player.click("Compare")
        if side == "colonies":
            yield "choose a side"
        player.click(f"Lead the {side}")
        player.press("Escape")
        player.end_turn(2)
        player.press("Shift+I")
        yield f"leading the {side}"


def peace_deal(player):
    game = ThreeLands(mod=EVERY_SYSTEM, gold=1200)
    game.colony(10, 6)
    for x, y in [(28, 1), (24, 5), (16, 6)]:
        game.colony(x, y, seat=1)
        game.mark(x, y)
    set_stance(game.world, 0, 1, "war")
    player.open(game.world)
    player.press("Shift+D")
    yield "peace deal"


def troubles(player):
    game = ThreeLands(mod=EVERY_SYSTEM)
    start_plague(game.world, game.colony(11, 3, people=20), "want_and_crowding")
    learn(game.world, 0, "piety")
    player.open(game.world)
    player.press("Shift+F")
    yield "founding a religion"
    player.press("Shift+U")
    yield "unrest"
    player.press("Escape")
    player.end_turn()
    player.page.locator(".TopBar_topBar button.Figure_figure").first.focus()
    yield "news and a breakdown"


def a_founders_choices(player):
    game = ThreeLands(mod=EVERY_SYSTEM)
    game.colony(28, 1, seat=1)
    learn(game.world, 0, "piety")
    game.do(FoundReligion("catholic", next(iter(game.world.rules.faith.affinities))))
    join_religion(game.world, 1, "catholic")
    game.world.state.faith.religions["catholic"].neighbour = "protestant"
    player.open(game.world)
    player.press("Shift+F")
    yield from tabs(player, "faith")


def a_broken_mod(player):
    mod = player.server.saves / "mods" / "misspelt.toml"
    mod.parent.mkdir(exist_ok=True)
    mod.write_text("goods.silvr.fall = 4\njobs.rum.uses = 'suger'")
    player.visit()
    player.press("n")
    player.labelled("misspelt").check()
    player.page.get_by_text("Did you mean").first.wait_for()
    mod.unlink()
    player.errors[:] = [error for error in player.errors if "status of 4" not in error]
    yield "its problems"


def end_of_the_age(player):
    game = ThreeLands(mod=EVERY_SYSTEM, turn=rules_of("exploration").age.last_turn - 3)
    game.colony(28, 1, seat=1)
    while not game.world.state.ending:
        game.autoplay(awaited(game.world))
    player.open(game.world)
    yield from tabs(player, "epilogue")


def friends(player):
    player.visit()
    player.click("Play with friends")
    player.find("radio", "Classic").check()
    player.labelled("Turn timer").select_option("600")
    player.settle()
    yield "a game with friends"
    player.click("Open the waiting room")
    player.page.get_by_text("./play --host 0.0.0.0").wait_for()
    yield "the waiting room"
    player.click("Enlarge the QR code for France")
    yield "a QR code"
    player.press("Escape")
    player.click("Begin the game")
    player.page.get_by_role("timer").first.wait_for()
    player.press("Shift+Enter")
    player.find("button", "Take back Done").wait_for()
    yield "waiting for a friend"
    player.press("Shift+G")
    yield "friends"
    player.click("Give to someone else")
    yield "a new link"


def scenarios(player):
    player.visit()
    player.click("Lessons and scenarios")
    yield "the list"
    player.click("Map editor")
    yield "the editor's origins"
    player.click("Open sea")
    yield from tabs(player, "the editor")
    yield from _on_a_phone(player, player.button("File…"), "the editor's file")
    player.visit()
    player.click("Lessons and scenarios")
    lesson = player.page.locator(".card", has=player.find("heading", "An outpost and a monopoly"))
    lesson.get_by_role("button").first.click()
    player.page.get_by_role("dialog").wait_for()
    player.settle()
    yield _in_dialog(player, "a briefing")
    player.press("Escape")
    yield "goals"


def on_a_phone(player):
    """What only a phone opens."""
    game = ThreeLands(mod=EVERY_SYSTEM)
    city = game.colony(11, 3, people=20)
    start_plague(game.world, city, "want_and_crowding")
    game.unit("soldier", 5, 6)
    player.open(game.world)
    player.end_turn()
    player.resize(390, 720, touch=True)
    player.click("Small map and lenses")
    yield "small map"
    player.resize(390, 720, touch=True)
    player.click("Small map and lenses")
    player.press("d")
    assert player.page.locator(".Digest_digest li:visible").count()
    yield "news unfolded"
    player.press("Shift+T")
    yield from _on_a_phone(player, player.page.locator("[data-market]").first, "a market")
    player.press("Shift+F")
    player.tab("Settlements")
    town = player.page.locator(".faith_town .link").first
    yield from _on_a_phone(player, town, "a settlement's faith")
    _enter(player, city)
    player.resize(390, 720, touch=True)
    player.press("n")
    yield from _on_a_phone(player, player.button("Jobs…"), "jobs")
    player.press("Shift+E")
    player.resize(390, 720, touch=True)
    player.page.locator(".encyclopedia_entries button").first.click()
    yield "a page of the encyclopedia"


SCENES = [
    setting_out,
    encounters,
    shipping,
    warehouses,
    questions,
    independence,
    classic_endings,
    crises,
    colonial_war,
    peace_deal,
    troubles,
    a_founders_choices,
    a_broken_mod,
    end_of_the_age,
    friends,
    scenarios,
    on_a_phone,
]
