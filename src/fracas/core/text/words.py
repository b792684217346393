"""Small pieces of English and arithmetic that every message shares."""

import json
from collections.abc import Iterable, Sequence

from mypy_extensions import i64

Number = float | i64


def quoted(value: object, longest: int = 60) -> str:
    """A value from the user, much as a file would write it, and never very long."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = text if len(text) <= longest else f"{text[:longest]}…"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def number(value: Number) -> str:
    """A number with a true minus sign, and no more decimals than it needs."""
    return f"{value:,.2f}".rstrip("0").rstrip(".").replace("-", "−")


def signed(value: int) -> str:
    return number(value) if value < 0 else f"+{number(value)}"


def plus(parts: Iterable[tuple[str, Number]]) -> str:
    """Terms to follow a first one: ` + 3 dodging − 4 dazed`."""
    return "".join(
        f" {'−' if amount < 0 else '+'} {number(abs(float(amount)))} {label}".rstrip()
        for label, amount in parts
    )


def summed(parts: Sequence[tuple[str, Number]]) -> str:
    """A whole sum: `10 base + 14 margin − 8 armor`."""
    if not parts:
        return ""
    label, amount = parts[0]
    return f"{number(amount)} {label}".rstrip() + plus(parts[1:])


def percent(chance: float) -> str:
    """A chance that is never rounded to impossible or to certain."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1:
        return ">99.9%"
    return f"{chance:.0%}" if chance in (0, 1) else f"{chance:.1%}"
