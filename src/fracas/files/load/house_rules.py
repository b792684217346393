"""The house figures in force: the game's own, then the group's, then the encounter's."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from fracas.core.dice.rolls import DiceExpression
from fracas.core.errors import Place, Problem
from fracas.core.game.description import games
from fracas.core.game.engine import Engine
from fracas.core.sheets.forms import Form
from fracas.core.text.names import fold, nearest_name, suggest
from fracas.core.text.words import quoted
from fracas.files.io.documents import Document
from fracas.files.load.read import read_house_rules
from fracas.files.schema.faults import Faults
from fracas.files.schema.fields import label_of
from fracas.files.schema.forms import GameForms, forms_of


class HouseRules:
    def __init__(self, forms: GameForms, group: Document, faults: Faults) -> None:
        """`group` is the house rules file, which has a table for each game."""
        self.engine = forms.engine
        self.figures: dict[str, Any] = dict(forms.rules())
        self.changed: set[str] = set()
        for name, table in group.data.items():
            file, heading = Place(group.shown), f"[{forms.game}]"
            if fold(name) == fold(forms.game):
                self.override(faults.validate(forms.rules, table, Place(group.shown, heading)))
            elif not isinstance(table, dict):
                faults.error(file, f"{quoted(name)} is for no game.", f"Put it under {heading}.")
            elif fold(name) in map(fold, games()):
                continue
            elif nearest_name(name, games()) or any(fold(g) in fold(name) for g in games()):
                faults.error(file, f"no game is called {quoted(name)}.", suggest(name, games()))
            elif set(map(fold, table)) & set(map(fold, self.figures)):
                faults.error(file, f"no game is called {quoted(name)}.", f"Call it {heading}.")
            else:  # It may be for a game that isn't installed here.
                faults.warn(file, f"no game is called {quoted(name)}.", suggest(name, games()))

    def override(self, form: Form | None) -> None:
        if form is not None:
            self.changed |= form.model_fields_set
            self.figures |= {key: getattr(form, key) for key in form.model_fields_set}

    def out_of_order(self) -> dict[str, Problem]:
        return figures_out_of_order(self.engine, self.figures)

    @property
    def house(self) -> object:
        return self.engine.house(self.figures)

    @property
    def overrides(self) -> dict[str, object]:
        """The figures that were set, as a file would write them."""
        return {key: self.as_written(key) for key in self.figures if key in self.changed}

    def as_written(self, key: str) -> object:
        value = self.figures[key]
        return value.name if isinstance(value, DiceExpression) else value


def figures_out_of_order(engine: Engine, figures: Mapping[str, Any]) -> dict[str, Problem]:
    """Each is put down to the one of the pair that isn't as usual. The rules can play them."""
    found = {}
    for keys in getattr(engine.sheet_form, "rising_figures", ()):
        for low, high in pairwise(keys):
            if figures[low] <= figures[high]:
                continue
            is_low = figures[high] == engine.rulebook.defaults[high]
            key, other = (low, high) if is_low else (high, low)
            side, way = ("above", "less") if is_low else ("below", "more")
            cause = (
                f"{figures[key]} is {side} {quoted(label_of(other))}, which is {figures[other]}."
            )
            found[key] = Problem(cause, f"Give {figures[other]} or {way}, or change that too.")
    return found


def house_rules_in(folder: Path, game: str, own: Any = None, *, strict: bool = False) -> HouseRules:
    """The group's, with an encounter's `own` on top. Unless `strict`, faults are passed over."""
    forms, faults = forms_of(game), Faults()
    rules = HouseRules(forms, read_house_rules(folder, faults), faults)
    rules.override(faults.validate(forms.rules, own or {}, Place()))
    if strict:
        faults.raise_any()
    return rules
