"""How often one caller may do a thing."""

import pytest
from litestar.exceptions import TooManyRequestsException

from entrepot.server import rates


def test_ten_lines_in_any_ten_seconds_and_each_caller_has_their_own(monkeypatch):
    limits = rates.Rates()

    def say(at, caller="ana"):
        monkeypatch.setattr(rates, "monotonic", lambda: at)
        limits.spend("chat", caller)

    for at in (0, 5, 5, 5, 5, 5, 5, 5, 5, 5):
        say(at)
    with pytest.raises(TooManyRequestsException, match="Wait 3 s"):
        say(7)
    say(7, "ben")
    say(10)
    with pytest.raises(TooManyRequestsException, match="Wait 5 s"):
        say(10)
    say(100, "cem")

    assert list(limits._uses["chat"]) == ["cem"]
