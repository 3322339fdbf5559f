"""How often one caller may do a thing."""

from math import ceil
from time import time

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from litestar.exceptions import TooManyRequestsException

from entrepot.core.texts import text

RATES = {
    "keys": RateLimitItemPerSecond(60, 60),
    "orders": RateLimitItemPerSecond(300, 10),
    "chat": RateLimitItemPerSecond(10, 10),
}
"""So many wrong keys, orders or lines in so many seconds."""


class Rates:
    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def count(self, what: str, caller: str) -> bool:
        """False if that was one too many."""
        return self._limiter.hit(RATES[what], what, caller)

    def spend(self, what: str, caller: str) -> None:
        if not self.count(what, caller):
            raise self._refusal(what, caller)

    def check(self, what: str, caller: str) -> None:
        if not self._limiter.test(RATES[what], what, caller):
            raise self._refusal(what, caller)

    def _refusal(self, what: str, caller: str) -> TooManyRequestsException:
        free_at = self._limiter.get_window_stats(RATES[what], what, caller).reset_time
        wait = max(1, ceil(free_at - time()))
        return TooManyRequestsException(
            text(f"rate-{what}", most=RATES[what].amount, seconds=RATES[what].multiples, wait=wait),
            headers={"Retry-After": str(wait)},
        )
