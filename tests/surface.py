"""Lists everything that is public, a fact to a line. `scripts/regenerate.py` pins the list."""

import inspect
from importlib import import_module
from pathlib import Path
from typing import get_type_hints

from msgspec import inspect as shapes

import entrepot
from entrepot import cli
from entrepot.game.commands import command_kinds
from entrepot.host.library import Library
from entrepot.host.replay import Replay
from entrepot.host.screens import VIEWS as SCREENS
from entrepot.host.screens import params_of
from entrepot.host.summary import Summary
from entrepot.lab.forecasts.plans import KINDS
from entrepot.lab.results import PROMISED_EVENTS, Crashed, Played
from tests.server.serving import client_of, site_of

PINNED = Path(__file__).with_name("fixtures") / "surface.txt"
PUBLIC_VIEWS = ("status", "question", "map", "unit", "settlements", "standing")
# Keys that serve only our own pages, and so are not promised.
UNPROMISED = """
    banners card chores confirm cost encounters gauges governors hint home icon key landmarks marks
    notes others owners passengers rare_orders screen screen_label timeline
"""


def surface():
    parts = (python_names, flags, routes, printed_keys, commands, views)
    return sorted({line for part in parts for line in part()})


def python_names():
    for name in entrepot.__all__:
        thing = getattr(entrepot, name)
        yield f"python {name}{signature(thing)}"
        for member, value in vars(thing).items():
            if not member.startswith("_"):
                yield f"python {name}.{member}{signature(value)}"


def signature(thing):
    return inspect.signature(thing) if inspect.isfunction(thing) else ""


def flags(app=cli.app, words="entrepot"):
    if app.default_command:
        for argument in app.assemble_argument_collection():
            yield f"cli {words} {argument.name}"
    for name in app:
        if not name.startswith("-"):
            yield from flags(app[name], f"{words} {name}")


def routes():
    with client_of(site_of(Library(Path()))) as client:
        document = client.get("/api/v1/openapi.json").json()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            parameters = [parameter["name"] for parameter in operation.get("parameters", ())]
            yield f"route {method.upper()} {path} {' '.join(parameters)}".strip()
    for name, schema in document["components"]["schemas"].items():
        yield from (f"body {name}.{key}" for key in schema.get("properties", ()))


def printed_keys():
    yield from keys("json simulate.games", shapes.type_info(Crashed))
    yield "json simulate.games"
    yield from (f"json simulate.games.events.{kind}" for kind in PROMISED_EVENTS.split())
    printed = {"inspect": Summary, "simulate.games": Played, "replay": Replay}
    for kind in KINDS:
        hints = get_type_hints(import_module(f"entrepot.lab.forecasts.{kind}").forecast)
        printed |= {f"{kind}_plan": hints["plan"], f"{kind}_forecast": hints["return"]}
    for name, schema in printed.items():
        yield from keys(f"json {name}", shapes.type_info(schema))


def commands():
    for name, kind in command_kinds().items():
        yield from request(f"command {name}", kind)


def views():
    for screen in PUBLIC_VIEWS:
        yield from request(f"view {screen}", params_of(screen))
        returned = get_type_hints(SCREENS[screen])["return"]
        yield from keys(f"view {screen}:", shapes.type_info(returned))


def request(name, struct):
    """Required fields share a line, because one more would break a caller."""
    shape = shapes.type_info(struct)
    yield f"{name}({', '.join(field.encode_name for field in shape.fields if field.required)})"
    yield from (f"{name} [{field.encode_name}]" for field in shape.fields if not field.required)


def keys(path, shape):
    match shape:
        case shapes.StructType():
            for field in shape.fields:
                if field.encode_name in UNPROMISED.split():
                    continue
                yield f"{path}.{field.encode_name}"
                yield from keys(f"{path}.{field.encode_name}", field.type)
        case shapes.UnionType():
            for alternative in shape.types:
                yield from keys(path, alternative)
        case shapes.CollectionType():
            yield from keys(path, shape.item_type)
        case shapes.DictType():
            yield from keys(f"{path}.*", shape.value_type)
