"""The house figures in force: the game's own, then the group's, then the encounter's."""

from pathlib import Path
from typing import Any

from fracas.core.dice.rolls import DiceExpression
from fracas.core.errors import Place
from fracas.core.game.description import find_game, games
from fracas.core.game.engine import engine_of
from fracas.core.sheets.forms import Form
from fracas.core.text.names import fold, suggest
from fracas.core.text.words import quoted
from fracas.files.io.confinement import here, is_in_reach, out_of_reach
from fracas.files.io.documents import read_document
from fracas.files.io.examples import EXAMPLES, shown
from fracas.files.load.faults import Faults
from fracas.files.schema.forms import forms_of

STANDING = "house-rules.toml"


class HouseRules:
    def __init__(self, game: str, folder: Path, faults: Faults) -> None:
        """A bundled example has no folder of the group's, so it takes the present one's rules."""
        self.game = game
        self.figures: dict[str, Any] = dict(forms_of(game).rules())
        self.changed: set[str] = set()
        path = (here() if folder == EXAMPLES else here() / folder) / STANDING
        if not is_in_reach(path):
            with faults.noting():
                raise out_of_reach(STANDING)
        elif path.exists():
            with faults.noting():
                self.read_standing(path, faults)

    def read_standing(self, path: Path, faults: Faults) -> None:
        file = Place(shown(path))
        for name, table in read_document(path, file.file).items():
            if fold(name) == fold(self.game):
                form = forms_of(self.game).rules
                self.override(
                    faults.validate(form, table, lambda _: Place(file.file, f"[{self.game}]"))
                )
            elif not isinstance(table, dict):
                faults.error(
                    file, f"{quoted(name)} is for no game.", f"Put it under [{self.game}]."
                )
            elif fold(name) not in map(fold, games()):
                advice = suggest(name, games())
                faults.warn(file, f"no game is called {quoted(name)}.", advice)

    def override(self, form: Form | None) -> None:
        if form is not None:
            self.changed |= form.model_fields_set
            self.figures |= {key: getattr(form, key) for key in form.model_fields_set}

    @property
    def house(self) -> object:
        return engine_of(self.game).house(self.figures)

    @property
    def overrides(self) -> dict[str, object]:
        """The figures that were set, as a file would write them."""
        return {key: self.as_written(key) for key in self.figures if key in self.changed}

    def as_written(self, key: str) -> object:
        value = self.figures[key]
        return value.name if isinstance(value, DiceExpression) else value


def house_rules_here(game: str) -> HouseRules:
    """For a command that is given no encounter."""
    faults = Faults()
    rules = HouseRules(find_game(game).name, Path(), faults)
    faults.raise_any()
    return rules
