"""Finds a control in any language by its English words, through the catalogues."""

import re
from functools import cache

from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent

from entrepot.kernel.glossary import shipped_glossary
from tests.catalogues import CLIENT, ENGINE

BLANK = "§"
"""Stands for a placeholder."""


def _readings(pattern):
    """Each way in which a line can come out."""
    readings = [""]
    for part in pattern.elements:
        if isinstance(part, fluent.TextElement):
            endings = [part.value]
        elif isinstance(part.expression, fluent.SelectExpression):
            endings = [each for one in part.expression.variants for each in _readings(one.value)]
        else:
            endings = [BLANK]
        readings = [reading + ending for reading in readings for ending in endings]
    return readings


@cache
def _catalogue(language):
    return {
        (root, entry.id.name): _readings(entry.value)
        for root in (CLIENT, ENGINE)
        for file in root.rglob(f"{language}.ftl")
        for entry in FluentParser(with_spans=False).parse(file.read_text("utf-8-sig")).body
        if isinstance(entry, fluent.Message) and entry.value
    }


def _expression(reading):
    return ".+".join(re.sub(r"([^\w ])", r"\\\1", part) for part in reading.split(BLANK))


@cache
def in_language(english, language):
    """A pattern for what stands in place of the English, which may be part of a line.

    A proper name is in no catalogue, and stands as it is.
    """
    if language == "en":
        return english
    wanted = english.lower()
    lines = [
        (key, reading.lower())
        for key, readings in _catalogue("en").items()
        for reading in readings
        if re.search(r"\w{3}", reading)
    ]
    same = {key for key, line in lines if line.rstrip("…") == wanted}
    filled = {key for key, line in lines if re.fullmatch(_expression(line), wanted)}
    begun = {key for key, line in lines if line.startswith(wanted)}
    keys = same or filled | begun or {key for key, line in lines if wanted in line}
    readings = {each for key in keys for each in _catalogue(language).get(key, [])}
    if named := shipped_glossary(language).get(english):
        readings = {named if isinstance(named, str) else named["name"], *(readings if same else [])}
    worded = sorted(each for each in readings if re.search(r"\w{2}", each))
    return re.compile("|".join(map(_expression, [english, *worded])), re.IGNORECASE)
