"""A game goes by its file's name and by the identity inside the file, so no other answers to it.

The name tells two copies of one game apart, and the identity two games that had the same name.
"""

import re
from hashlib import sha256
from secrets import token_hex

from entrepot.storage.savefile import IDENTITY_DIGITS

_WITH_IDENTITY = re.compile(rf"(?P<name>.*)(?P<mark>[-~])[0-9a-f]{{{IDENTITY_DIGITS}}}")


def new_identity() -> str:
    return token_hex(IDENTITY_DIGITS // 2)


def fingerprint(thing: object) -> str:
    return sha256(ascii(thing).encode()).hexdigest()[:IDENTITY_DIGITS]


def new_file_name(nation: str, identity: str) -> str:
    words = "-".join(re.findall(r"[a-z0-9]+", nation.lower()))[:40]
    return f"{words or 'game'}-{identity}"


def game_in(file_name: str, identity: str) -> str:
    return file_name if file_name.endswith(f"-{identity}") else f"{file_name}~{identity}"


def file_name_of(game: str) -> str:
    found = _WITH_IDENTITY.fullmatch(game)
    return found["name"] if found and found["mark"] == "~" else game


def means(asked: str, game: str) -> bool:
    """A name with no identity in it, as a person might type, means whatever that file holds."""
    return asked == game or (asked == file_name_of(game) and not _WITH_IDENTITY.fullmatch(asked))
