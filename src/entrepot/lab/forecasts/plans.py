"""Reads a plan as a person typed it and hands it to the forecast of its kind."""

import re
import unicodedata
from importlib import import_module
from pathlib import Path
from typing import Any

from entrepot.core.files import BadInput, blaming, parse_json, parse_toml, read_text, suggestion
from entrepot.core.validation import Fault, Key, converted

KINDS = ("port", "demand", "faith")
LONGEST_LIST = 10_000


def forecast_file(path: Path) -> object:
    text = read_text(path)
    if not text.strip():
        raise BadInput(f"{path}: the file is empty")
    # The content decides, not the name: a TOML document cannot begin with a brace.
    is_json = text.lstrip().startswith("{") or (path.suffix.lower() == ".json" and "=" not in text)
    document = (parse_json if is_json else parse_toml)(text, path)
    return forecast(document, path)


def forecast(document: dict[str, Any], source: object = "the plan") -> object:
    with blaming(source):
        plan = _tidied(document)
        kind = plan.pop("kind", "")
        if kind not in KINDS:
            cause = f'there is no forecast called "{kind}"' if kind else "this key is missing"
            raise BadInput(str(Fault(("kind",), cause, suggestion(str(kind), KINDS))))
    module = import_module(f"entrepot.lab.forecasts.{kind}")
    typed = converted(plan, module.Plan, source)
    with blaming(source):
        return module.forecast(typed)


def _tidied(value: Any, key: Key = ()) -> Any:
    """Spells every name as the rules do, so that "Trade Goods" is `trade_goods`."""
    match value:
        case str():
            return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", value).strip().lower())
        case float() if value.is_integer():
            return int(value)
        case list() if len(value) > LONGEST_LIST:
            raise BadInput(str(Fault(key, f"a list may have at most {LONGEST_LIST:,} entries")))
        case list():
            return [_tidied(item, (*key, place)) for place, item in enumerate(value)]
        case dict():
            table = {}
            for name, item in value.items():
                if _tidied(name) in table:
                    raise BadInput(str(Fault((*key, name), "this name is given twice")))
                table[_tidied(name)] = _tidied(item, (*key, name))
            return table
    return value
