"""Systems come and go by their folders, and the kernel knows none of them."""

import re
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import msgspec
import pytest

import entrepot
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.kernel.hooks import ROUND_STEPS, SEAT_STEPS
from entrepot.kernel.systems import additions
from entrepot.systems.order import COLONY_TURN, ROUND_END, SEAT_TURN
from entrepot.systems.settlements.colony_turn import COLONY_STEPS
from tests.scenario import rules_of

PACKAGE = Path(entrepot.__file__).parent

LIGHTHOUSES = {
    "__init__.py": "",
    "en.ftl": 'news-lamp_lit = { NATION($seat) } now keeps { COUNT($lamps, of: "unit") } burning.',
    "manifest.py": """
from entrepot.kernel import Command, Event, SavedState, System
from entrepot.kernel.hooks import ROUND_STEPS, SCREENS
from entrepot.systems.units.play.player import COMPUTER_TASKS

class Lamps(SavedState):
    lit: dict[int, int] = {}
    nights: int = 0

class LampLit(Event, frozen=True):
    lamps: int

class LightLamp(Command, frozen=True):
    def check(self, world, seat):
        return None

    def apply(self, world, seat):
        lit = world.of(Lamps).lit
        lit[seat] = lit.get(seat, 0) + 1
        world.emit(LampLit(seat, lit[seat]))

def night_falls(world):
    world.of(Lamps).nights += 1

def lamps_view(world, seat):
    return world.of(Lamps)

def tend_lamps(player):
    player.do(LightLamp())

SYSTEM = System(
    state={"lamps": Lamps},
    adds=[ROUND_STEPS.add(night_falls), SCREENS.add(lamps_view), COMPUTER_TASKS.add(tend_lamps)],
)
""",
}


@pytest.fixture
def package(tmp_path):
    ignored = shutil.ignore_patterns("static", "__pycache__")
    return shutil.copytree(PACKAGE, tmp_path / "entrepot", ignore=ignored)


def replace(file, old, new):
    text = file.read_text("utf-8")
    assert re.search(old, text)
    file.write_text(re.sub(old, new, text), "utf-8")


def run_beside(package, script):
    script = f"import entrepot\nassert entrepot.__path__ == [{str(package)!r}]\n{script}"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=package.parent, text=True, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_a_new_system_takes_one_folder_and_one_line(package):
    folder = package / "systems" / "lighthouses"
    folder.mkdir()
    for name, text in LIGHTHOUSES.items():
        (folder / name).write_text(text, "utf-8")
    replace(
        package / "systems/order.py", '"peoples", "visits"', '"night_falls", "peoples", "visits"'
    )
    replace(package / "rulesets/classic/ruleset.toml", r"systems = \[", 'systems = ["lighthouses",')

    printed = run_beside(
        package,
        """
game = entrepot.new_game("classic", size="small")
print(game.apply({"do": "light_lamp"})[0]["text"])
game.apply({"do": "end_turn"})
game.save("lamps.entrepot")
print(entrepot.load_game("lamps.entrepot").view("lamps"))
""",
    )

    assert printed == [
        "England now keeps 1 unit burning.",
        str({"lit": dict.fromkeys("0123", 1), "nights": 1}),
    ]


def test_a_game_plays_without_the_folder_of_unrest(package):
    shutil.rmtree(package / "systems" / "unrest")
    rules = package / "rulesets" / "exploration"
    (rules / "unrest.toml").unlink()
    replace(rules / "ruleset.toml", '"unrest",', "")
    replace(rules / "advances.toml", r'\{ on = "quarantine" \},?', "")

    printed = run_beside(
        package,
        """
game = entrepot.new_game(size="small")
while game.turn < 8:
    game.autopilot()
for screen in ("encyclopedia", "gauges", "advice", "guide", "map", "victory"):
    game.view(screen)
game.save("calm.entrepot")
print(entrepot.load_game("calm.entrepot").turn)
""",
    )

    assert printed == ["8"]


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("entrepot", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}

    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_no_system_asks_who_controls_a_seat():
    files = (PACKAGE / "systems").rglob("*.py")

    assert [file for file in files if "controller" in file.read_text("utf-8")] == []


def test_a_system_that_is_not_listed_has_no_state():
    world = new_game(rules_of("classic"), Setup(size="small"))

    saved = msgspec.to_builtins(world.state)

    assert "europe" in saved and not {"faith", "unrest", "commerce", "crisis"} & saved.keys()


def test_every_step_that_a_system_adds_has_its_place_in_the_turn():
    for hook, order in (
        (SEAT_STEPS, set(SEAT_TURN) - {"orders", "after_orders"}),
        (COLONY_STEPS, COLONY_TURN),
        (ROUND_STEPS, ROUND_END),
    ):
        assert sorted(name for name, _ in additions()[hook]) == sorted(order)
