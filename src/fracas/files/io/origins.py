"""A file as it was read, with what it takes to point back into it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fracas.core.errors import Place, Problem
from fracas.files.io.examples import shown


@dataclass(frozen=True)
class Document:
    path: Path
    data: dict[str, Any]
    # The rest are a roster's.
    warnings: tuple[Problem, ...] = ()
    advice: Problem | None = None  # To go with any errors.
    columns: Mapping[str, str] = field(default_factory=dict)  # The key that each header filled.
    places: Mapping[str | int, Mapping[str, str]] = field(default_factory=dict)

    @property
    def shown(self) -> str:
        return shown(self.path)

    def place(self, combatant: str | int, steps: str) -> Place:
        """Where a combatant's value is, by the steps to it, as "stats.str"."""
        cells = self.places.get(combatant, {})
        while steps and steps not in cells:
            steps = steps.rpartition(".")[0]
        return Place(self.shown, cells.get(steps, ""), combatant)
