"""The integer arithmetic that the rules are written in."""


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def sign(value: int) -> int:
    return (value > 0) - (value < 0)


def ceil_div(value: int, divisor: int) -> int:
    return -(-value // divisor)


def trunc_div(value: int, divisor: int) -> int:
    """Divide by a positive number, rounding toward zero."""
    return sign(value) * (abs(value) // divisor)


def plus_percent(value: int, percent: int) -> int:
    return value * (100 + percent) // 100
