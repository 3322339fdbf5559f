"""A number that can say where it came from."""

import msgspec


class Breakdown(msgspec.Struct):
    """The total is the sum of the parts, so a tooltip cannot disagree with the rule."""

    parts: dict[str, int] = {}

    @property
    def total(self) -> int:
        return sum(self.parts.values())

    def add(self, cause: str, amount: int) -> None:
        if amount:
            self.parts[cause] = self.parts.get(cause, 0) + amount

    def become(self, cause: str, total: int) -> None:
        """Record a doubling, a cap or the like as the difference that it makes."""
        self.add(cause, total - self.total)
