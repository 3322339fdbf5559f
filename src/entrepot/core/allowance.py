"""A limit on work that should end by itself, so that a fault is an error and never a hang."""


class Runaway(RuntimeError):
    """A fault kept what follows from an order from ending. The order is taken back."""

    def __str__(self) -> str:
        return (
            "What follows from that order would never end, so it was taken back. "
            f"This is a fault in the game, which kept coming back to {self.args[0]}."
        )


class Allowance:
    def __init__(self, most: int) -> None:
        self._left = most

    def spend(self, on: object) -> None:
        self._left -= 1
        if self._left < 0:
            raise Runaway(str(on))
