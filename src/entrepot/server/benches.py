"""The threads that games are played in. An order goes before other games' computer turns.

Threads share one interpreter, and an order gives it up at each touch of the disk. Beside a
thread that wants it all the time, it would wait a hundred times to get it back.
"""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from threading import Event
from typing import TypeVar

from anyio import to_thread

from entrepot.core.pauses import ON_PAUSE

T = TypeVar("T")

AT_ONCE = 2
"""One works while another waits for the disk."""
SHORT_WORK = 0.25
"""Seconds. Work that takes longer and never pauses keeps no other game waiting either."""
LONGEST_PAUSE = 0.02
"""Seconds, so that a turn passes however busy the server is."""


class Benches:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(AT_ONCE)
        self._wanted = 0
        self._are_idle = Event()

    async def work(self, job: Callable[[], T]) -> T:
        """It leaves its bench at its first pause, and then waits at each while any is in use."""
        loop, has_left = asyncio.get_running_loop(), False

        def give_way() -> None:
            nonlocal has_left
            if has_left:
                self._are_idle.wait(LONGEST_PAUSE)
            else:
                has_left = True
                loop.call_soon_threadsafe(bench.close)

        def run() -> T:
            ON_PAUSE.set(give_way)
            return job()

        with ExitStack() as bench:
            self._count(1)
            bench.callback(self._count, -1)
            await self._free.acquire()
            bench.callback(self._free.release)
            bench.callback(loop.call_later(SHORT_WORK, bench.close).cancel)
            return await to_thread.run_sync(run)

    def _count(self, more: int) -> None:
        self._wanted += more
        if self._wanted:
            self._are_idle.clear()
        else:
            self._are_idle.set()
