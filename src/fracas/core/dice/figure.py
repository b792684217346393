"""Sums that remember their parts."""

from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True, free_list_len=1)
class Figure:
    """A total with a label on each part. Labels are dropped when no one will read them."""

    def __init__(self, labelled: bool = True) -> None:
        self.total: i64 = 0
        self.labels: list[tuple[str, int]] | None = [] if labelled else None

    def add(self, label: str, amount: i64) -> None:
        self.total += amount
        if self.labels is not None and amount != 0:
            note(self.labels, label, amount)

    def add_all(self, other: "Figure") -> None:
        self.total += other.total
        if self.labels is not None:
            self.labels.extend(other.parts)

    @property
    def parts(self) -> tuple[tuple[str, int], ...]:
        return tuple(self.labels or ())


@mypyc_attr(acyclic=True, free_list_len=1)
class Defense(Figure):
    """What an attack must reach. Each class keeps one spare instance, and an attack needs two."""


def note(labels: list[tuple[str, int]], label: str, amount: int) -> None:
    """Apart from `add`, which is then small enough to be inlined."""
    labels.append((label, amount))


def figure_of(*parts: tuple[str, int]) -> Figure:
    figure = Figure()
    for label, amount in parts:
        figure.add(label, amount)
    return figure
