"""How often one caller may do a thing.

The `limits` library starts a thread and searches every caller at each use, which held up orders.
"""

from collections import OrderedDict, deque
from math import ceil
from time import monotonic
from typing import NamedTuple

from litestar.exceptions import TooManyRequestsException

from entrepot.core.texts import text


class Rate(NamedTuple):
    most: int
    seconds: int


RATES = {"keys": Rate(60, 60), "orders": Rate(300, 10), "chat": Rate(10, 10)}
"""For wrong keys, orders and lines of chat."""


class Rates:
    """To be used on the event loop alone."""

    def __init__(self) -> None:
        self._uses = {what: OrderedDict[str, deque[float]]() for what in RATES}
        """Each caller's latest, the longest silent caller first."""

    def count(self, what: str, caller: str) -> None:
        """One that is too many is not counted."""
        rate, callers, now = RATES[what], self._uses[what], monotonic()
        if not self._wait(what, caller):
            callers.setdefault(caller, deque(maxlen=rate.most)).append(now)
            callers.move_to_end(caller)
            while next(iter(callers.values()))[-1] < now - rate.seconds:
                callers.popitem(last=False)

    def spend(self, what: str, caller: str) -> None:
        self.check(what, caller)
        self.count(what, caller)

    def check(self, what: str, caller: str) -> None:
        if wait := self._wait(what, caller):
            why = text(f"rate-{what}", **RATES[what]._asdict(), wait=wait)
            raise TooManyRequestsException(why, headers={"Retry-After": str(wait)})

    def _wait(self, what: str, caller: str) -> int:
        rate, uses = RATES[what], self._uses[what].get(caller, deque())
        return max(0, ceil(uses[0] + rate.seconds - monotonic())) if len(uses) == rate.most else 0
