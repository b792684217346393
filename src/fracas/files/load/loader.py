"""From a file to an encounter, or to every error in it."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, Place, Problem, Remedy
from fracas.core.game.description import find_game, games
from fracas.core.game.engine import engine_of
from fracas.core.map.grid import Grid
from fracas.core.text.names import fold, nearest_name
from fracas.core.text.words import listed, quoted
from fracas.files.io.examples import locate, shown
from fracas.files.io.origins import Document
from fracas.files.load.build_combatants import (
    Listed,
    Muster,
    check_names,
    check_sheets,
    check_side_names,
    replace_party,
)
from fracas.files.load.entries import Entry, Gatherer, check_number
from fracas.files.load.faults import Faults
from fracas.files.load.house_rules import STANDING, HouseRules
from fracas.files.load.placement import check_places, find_room, lay_out
from fracas.files.load.sources import for_game, read_source
from fracas.files.schema.forms import GridForm, forms_of

File = str | os.PathLike[str]
Readable = File | Mapping[str, Any]


@dataclass(frozen=True)
class Recipe:
    """What an encounter was made from, with every `include` and `from` followed."""

    document: Document
    entries: list[Entry]
    party: list[Entry] | None  # Those who replace its player characters.
    sources: dict[str, Entry]  # Each combatant's, by its name.
    warnings: tuple[Problem, ...]

    def encounter(self, keys: Mapping[str, Any] | None = None) -> Encounter:
        """Make it again, with any of the file's own keys replaced."""
        loading = Loading(replace(self.document, data=self.document.data | dict(keys or {})))
        form = loading.file_form()
        loading.document = self.document  # It is the one that the entries know as theirs.
        party = None if self.party is None else partial(loading.enlist, self.party)
        return loading.assemble(form, self.entries, party)


def recipe_of(encounter: Encounter) -> Recipe:
    if not isinstance(encounter.recipe, Recipe):
        raise InputError(f"{encounter.name} can't be changed. Give one that came from `load`.")
    return encounter.recipe


def entries_of(listed: Iterable[Listed]) -> list[Entry]:
    return list({id(each.entry): each.entry for each in listed}.values())


def load(file: Readable, *, party: Readable | None = None, game: str | None = None) -> Encounter:
    return opened(file, game).encounter(party)


def opened(file: Readable, game: str | None = None) -> "Loading":
    if isinstance(file, Mapping):
        return Loading(for_game(Document(Path("<encounter>"), dict(file)), "<encounter>", game))
    path = locate(os.fspath(file))
    return Loading(read_source(path, shown(path), game))


def game_of(data: dict[str, Any], file: str) -> str:
    for key, name in data.items():
        if fold(key) == "game":
            try:
                return find_game(name if isinstance(name, str) else quoted(name)).name
            except InputError as error:
                raise error.at(Place(file, key="game")) from None
    if Path(file).name == STANDING:
        raise InputError(f"{file} is no encounter. It is checked with any encounter beside it.")
    lines = listed([f'game = "{name}"' for name in games()], "or")
    near = nearest_name("game", [key for key in data if fold(key) != "name"])
    instead = f' in place of "{near}"' if near else ""
    raise InputError(
        Problem("`game` is missing.", f"Put {lines} at the top{instead}.", (Place(file),))
    )


class Loading:
    def __init__(self, document: Document) -> None:
        self.game = game_of(document.data, document.shown)
        self.engine = engine_of(self.game)
        self.forms = forms_of(self.game)
        self.faults = Faults()
        self.faults.warnings |= dict.fromkeys(document.warnings)
        self.document = replace(document, data=self.forms.file.respell(document.data))
        self.gatherer = Gatherer(self.game, self.forms, self.faults)
        self.rules = HouseRules(self.game, document.path.parent, self.faults)
        self.file = Place(self.document.shown)

    def encounter(self, party: Readable | None) -> Encounter:
        form = self.file_form()
        entries = self.gatherer.combatants(self.document)
        return self.assemble(form, entries, None if party is None else partial(self.party, party))

    def with_party(self, party_for: Callable[[list[Entry]], list[Entry]]) -> Encounter:
        form = self.file_form()
        entries = self.gatherer.combatants(self.document)
        return self.assemble(form, entries, partial(self.enlist, party_for(entries)))

    def assemble(
        self, form: Any, entries: list[Entry], party: Callable[[Muster], list[Listed]] | None
    ) -> Encounter:
        self.rules.override(form.rules)
        house = self.rules.house
        muster = Muster(self.engine, house, form.tactics or "smart", self.faults)
        everyone = self.enlist(entries, muster)
        # Squares in an included file are no reason to think that this fight has a map.
        on_grid = form.grid is not None or any(
            each.at and each.entry.origins["at"][0] is self.document for each in everyone
        )
        newcomers = [] if party is None else party(muster)
        setting = self.setting(form, [*everyone, *newcomers])
        if party is not None:
            everyone = replace_party(everyone, newcomers)
            check_number(len(everyone), self.document)
        check_names(everyone, self.faults)
        check_side_names(list(muster.sides.values()), self.file, self.faults)
        grid = self.grid(form.grid or GridForm(), everyone) if on_grid else None
        if not everyone and not self.faults.errors:
            self.faults.error(self.file, "it has no combatants.", Remedy.ADD_COMBATANT)
        if self.faults.errors and self.document.advice:
            self.faults.warnings[self.document.advice] = None
        self.faults.raise_any()
        encounter = Encounter(
            game=self.game,
            name=form.name or self.document.path.stem,
            file=self.document.shown,
            everyone=[each.entrant for each in everyone],
            house=house,
            house_rules=self.rules.overrides,
            setting=setting,
            grid=grid,
            max_rounds=form.max_rounds,
            warnings=list(map(str, self.faults.warnings)),
        )
        encounter.recipe = Recipe(
            self.document,
            entries,
            None if party is None else entries_of(newcomers),
            {each.entrant.name: each.entry for each in everyone},
            tuple(self.faults.warnings),
        )
        return encounter

    def file_form(self) -> Any:
        """The file's own keys. If any is at fault, defaults serve to go on and find the rest."""
        # The gatherer checks these two, in this file as in any other.
        data = {k: v for k, v in self.document.data.items() if k not in ("include", "combatants")}
        form = self.faults.validate(self.forms.file, data, lambda _: self.file)
        return form or self.forms.file(game=self.game)

    def setting(self, form: Any, listed: list[Listed]) -> object:
        """Anyone at fault is missing from the list, so its names are checked only if none is."""
        if not self.faults.errors:
            with self.faults.noting(self.file):
                return self.engine.setting(form, [each.entrant for each in listed])
        return None

    def enlist(self, entries: list[Entry], muster: Muster) -> list[Listed]:
        everyone: list[Listed] = []
        check_sheets(entries, self.engine.sheet_form.known_keys(), self.faults)
        for entry in entries:
            if form := self.faults.validate(self.forms.combatant, entry.values, entry.place):
                check_number(len(everyone) + form.count, self.document)
                everyone += muster.enlist(entry, form)
        return everyone

    def party(self, file: Readable, muster: Muster) -> list[Listed]:
        if isinstance(file, Mapping):
            document = self.gatherer.admit(Document(Path(file.get("name", "<party>")), dict(file)))
        else:
            document = self.gatherer.open(os.fspath(file), Path())
        everyone = self.enlist(self.gatherer.combatants(document), muster)
        players = [each for each in everyone if each.entrant.player]
        if not players and not self.faults.errors:
            how = "with a yes under Player" if document.places else "`player = true`"
            self.faults.error(Place(document.shown), "it has no party.", f"Mark each one {how}.")
        return players

    def grid(self, form: GridForm, everyone: list[Listed]) -> Grid:
        present = [each for each in everyone if not each.entrant.absent]
        grid = lay_out(form, [each.at for each in present if each.at], self.file, self.faults)
        find_room(grid, present)
        for each in everyone:
            each.entrant.at = each.at or each.entrant.at
        for each in present:
            if each.at is None:
                self.faults.error(
                    each.entry.place(),
                    "this fight has positions, and it has none.",
                    f"Give it a square, as in at = [3, 4], in {self.file}.",
                )
        placed = [(e.entrant, e.entry.place_of_key("at")) for e in present if e.at is not None]
        check_places(grid, placed, self.faults)
        return grid
