"""Makes up commands and view parameters of every kind: mostly plausible, sometimes absurd."""

from contextlib import suppress
from random import Random

import msgspec
from msgspec import inspect as shapes

from entrepot import BadInput
from entrepot.game.commands import command_kinds
from entrepot.host.screens import VIEWS as SCREENS
from entrepot.host.screens import params_of, view

ABSURD_NUMBERS = [-1, 0, -(2**63), 2**63, 10**30]
ABSURD_TEXTS = ["", " ", "\0", "<img src=x onerror=alert(1)>", "{0.x}", "é" * 5000, "'; --"]
ABSURD_ONE_IN = 12
OFFERED_ONE_IN = 4


class Monkey:
    def __init__(self, world, seat, random: Random):
        self.world, self.seat, self.random = world, seat, random
        self._near = 0

    def command(self):
        """In its JSON form, and of the right types. Some are those that a view offers."""
        if self.random.randrange(OFFERED_ONE_IN) == 0:
            with suppress(BadInput):
                shown = msgspec.to_builtins(view(self.world, self.seat, *self.view()))
                if offered := list(commands_in(shown)):
                    return self.random.choice(offered)
        kind = self.random.choice(list(command_kinds().values()))
        return self._struct(shapes.type_info(kind))

    def view(self):
        screen = self.random.choice(list(SCREENS))
        return screen, self._struct(shapes.type_info(params_of(screen)))

    def _struct(self, shape):
        made = {shape.tag_field: shape.tag} if shape.tag_field else {}
        for field in shape.fields:
            if field.required or self.random.random() < 0.7:
                made[field.encode_name] = self._value(field.name, field.type)
        return made

    def _value(self, name, shape):
        pick = self.random.choice
        is_absurd = self.random.randrange(ABSURD_ONE_IN) == 0
        match shape:
            case shapes.IntType():
                return pick(ABSURD_NUMBERS if is_absurd else self._numbers(name) or [0])
            case shapes.StrType():
                return pick(ABSURD_TEXTS if is_absurd else self._ids(name))
            case shapes.BoolType():
                return pick([True, False])
            case shapes.LiteralType():
                return pick(shape.values)
            case shapes.EnumType():
                return pick(list(shape.cls)).value
            case shapes.UnionType():
                return self._value(name, pick(shape.types))
            case shapes.CollectionType():
                return [self._value(name, shape.item_type) for _ in range(pick([0, 1, 2, 3]))]
            case shapes.DictType():
                return {self._value(name, shape.key_type): self._value("", shape.value_type)}
            case shapes.StructType():
                return self._struct(shape)
            case shapes.Metadata():
                return self._value(name, shape.type)
        return None

    def _numbers(self, name):
        world, state = self.world, self.world.state
        if name in ("unit", "ship", "carrier"):
            return self._focus_on(world.units_of(self.seat), state.units)
        if name in ("tile", "to", "goal"):
            return world.grid.square(self._near, self.random.choice([1, 1, 2, 9]))
        if name == "colonist":
            here = world.settlement_at.get(self._near)
            return [colonist.id for colonist in here.colonists] if here else []
        if name in ("other", "against", "rival"):
            return range(len(state.nations))
        if name == "village":
            return sorted(state.villages, key=lambda id: self._steps_to(state.villages[id]))[:2]
        if name in ("tons", "count", "slot", "gold", "route", "turns"):
            return [0, 1, 1, 2, 3, 50, 100, 101]
        return self._focus_on(world.settlements_of(self.seat), state.settlements)

    def _focus_on(self, own, everyones):
        """Later fields of the command then name places near the thing picked."""
        pool = own if self.random.random() < 0.9 else list(everyones.values())
        if not pool:
            return []
        thing = self.random.choice(pool)
        self._near = max(0, thing.tile)
        return [thing.id]

    def _steps_to(self, site):
        return self.world.grid.steps(site.tile, self._near)

    def _ids(self, name):
        rules = self.world.rules
        tables = {"role": "unit_types", "type": "unit_types", "project": "buildings"}
        table = getattr(
            rules, tables.get(name.removesuffix("s"), name.removesuffix("s") + "s"), None
        )
        return list(table if isinstance(table, dict) and table else rules.names)


def commands_in(shown):
    if isinstance(shown, dict) and "do" in shown:
        yield shown
    elif isinstance(shown, dict | list | tuple):
        for part in shown.values() if isinstance(shown, dict) else shown:
            yield from commands_in(part)


def frozen(world):
    """Quicker than a digest, for asking whether anything at all has changed."""
    return msgspec.json.encode(world.state)
