"""How often one caller may do a thing."""

from math import ceil
from time import time

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from litestar.exceptions import TooManyRequestsException

RATES = {
    "wrong keys": "60 per minute",
    "orders": "300 per 10 seconds",
    "lines of chat": "10 per 10 seconds",
}


class Rates:
    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._rates = {what: parse(rate) for what, rate in RATES.items()}

    def count(self, what: str, caller: str) -> bool:
        """False if that was one too many."""
        return self._limiter.hit(self._rates[what], what, caller)

    def spend(self, what: str, caller: str) -> None:
        if not self.count(what, caller):
            raise self._refusal(what, caller)

    def check(self, what: str, caller: str) -> None:
        if not self._limiter.test(self._rates[what], what, caller):
            raise self._refusal(what, caller)

    def _refusal(self, what: str, caller: str) -> TooManyRequestsException:
        free_at = self._limiter.get_window_stats(self._rates[what], what, caller).reset_time
        wait = max(1, ceil(free_at - time()))
        return TooManyRequestsException(
            f"Too many {what}: the limit is {RATES[what]}. Nothing was done. Wait {wait} s.",
            headers={"Retry-After": str(wait)},
        )
