"""Sums that remember their parts."""

from mypy_extensions import mypyc_attr


@mypyc_attr(serializable=True, acyclic=True, free_list_len=1)
class Figure:
    """A total with a label on each part. Labels are dropped when no one will read them."""

    def __init__(self, labelled: bool = True) -> None:
        self.total = 0
        self.labels: list[tuple[str, int]] | None = [] if labelled else None

    def add(self, label: str, amount: int) -> None:
        self.total += amount
        if self.labels is not None and amount != 0:
            self.labels.append((label, amount))

    @property
    def parts(self) -> tuple[tuple[str, int], ...]:
        return tuple(self.labels or ())


def figure_of(*parts: tuple[str, int]) -> Figure:
    figure = Figure()
    for label, amount in parts:
        figure.add(label, amount)
    return figure
