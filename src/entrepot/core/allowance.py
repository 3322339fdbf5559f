"""A limit on work that should end by itself, so that a fault is an error and never a hang."""

from entrepot.core.texts import text


class Runaway(RuntimeError):
    """A fault kept what follows from an order from ending. The order is taken back."""

    def __str__(self) -> str:
        return text("runaway", what=self.args[0])


class Allowance:
    def __init__(self, most: int) -> None:
        self._left = most

    def spend(self, on: object) -> None:
        self._left -= 1
        if self._left < 0:
            raise Runaway(str(on))
