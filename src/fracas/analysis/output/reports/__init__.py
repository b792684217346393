"""Each result as one HTML page that needs no other file. Matplotlib is imported on first use."""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.analysis.output.reports.balance import of_balance
    from fracas.analysis.output.reports.gauntlet import of_gauntlet
    from fracas.analysis.output.reports.simulation import of_simulation
    from fracas.analysis.output.reports.study import of_study

__all__ = ["of_balance", "of_gauntlet", "of_simulation", "of_study"]

__getattr__ = exports(
    __name__,
    {
        "balance": "of_balance",
        "gauntlet": "of_gauntlet",
        "simulation": "of_simulation",
        "study": "of_study",
    },
)
