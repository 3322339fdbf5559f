"""Describes every view and command in JSON Schema. Run as a module, it feeds the client's types."""

from typing import Any, get_type_hints

import msgspec

from entrepot.game.commands import any_command
from entrepot.host.chat import Line
from entrepot.host.editor import Flaw, Palette
from entrepot.host.replies import Bulletin, Verdict
from entrepot.host.screens import VIEWS as SCREENS
from entrepot.host.screens import params_of
from entrepot.host.shelf import Shelved
from entrepot.host.starting import Choices
from entrepot.host.watching import Frame
from entrepot.server.friends import Invitation
from entrepot.server.lobby import Examination, Lobby
from entrepot.server.play import Reply
from entrepot.systems.scenarios.rules import ScenarioRules

Schema = dict[str, Any]
_EDITOR = (Palette, Flaw, Shelved, ScenarioRules)
_FRIENDS = (Bulletin, Invitation, Line)


def components() -> dict[str, Schema]:
    asked = [any_command(), *map(params_of, SCREENS)]
    views = [get_type_hints(view)["return"] for view in SCREENS.values()]
    (command, *schemas), named = msgspec.json.schema_components(
        [*asked, *views, Reply, Verdict, Lobby, Examination, Choices, Frame, *_EDITOR, *_FRIENDS],
        ref_template="#/components/schemas/{name}",
    )
    # A default may be left out of a request, but a reply always spells it out.
    _, requests = msgspec.json.schema_components(asked)
    for name, schema in named.items():
        if "properties" in schema and name not in requests:
            schema["required"] = list(schema["properties"])
        if "command" in schema.get("properties", ()):
            schema["properties"]["command"] = {"$ref": "#/components/schemas/Command"}
    screens = {
        screen: record(params=params, view=view)
        for screen, params, view in zip(SCREENS, schemas, schemas[len(SCREENS) :], strict=False)
    }
    return {**named, "Command": {"oneOf": command["anyOf"]}, "Screens": record(**screens)}


def record(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


if __name__ == "__main__":
    document = {"openapi": "3.1.0", "components": {"schemas": components()}}
    print(msgspec.json.encode(document).decode())
