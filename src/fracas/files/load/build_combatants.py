"""Checks each entry against its game's form, and makes its combatants."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from fracas.core.combat.conditions import HIDDEN, Affliction
from fracas.core.combat.encounter import BEST, HERE, ON_CUE, Entrant
from fracas.core.errors import InputError, Place
from fracas.core.map.grid import Square
from fracas.core.text.names import fold, nearest_name
from fracas.core.text.words import counted, quoted
from fracas.files.io.documents import Document
from fracas.files.load.entries import Entry
from fracas.files.load.gather import check_number
from fracas.files.load.other_games import check_game
from fracas.files.load.text_map import Layout
from fracas.files.schema.faults import MOST_ERRORS, Faults
from fracas.files.schema.forms import BACK, GameForms, usual_side
from fracas.files.schema.sides import Claim, Sides, check_for_slips


@dataclass
class Participant:
    """An entrant, with where it was written and the square it was given, if any."""

    entrant: Entrant
    entry: Entry
    claim: Claim
    at: Square | None
    near: Square | None = None  # Where to look for a square, if it has none.


class CombatantBuilder:
    def __init__(
        self, forms: GameForms, house: object, tactics: str, layout: Layout, faults: Faults
    ) -> None:
        self.form, self.engine = forms.combatant, forms.engine
        self.game, self.house = forms.game, house
        self.tactics, self.layout = tactics, layout
        self.faults = faults

    def build_all(self, entries: list[Entry], file: Document) -> list[Participant]:
        """Anyone whose entry is at fault is left out."""
        everyone: list[Participant] = []
        check_game(entries, self.game)
        check_sheets(entries, self.engine.sheet_form.known_keys(), self.faults)
        for entry in entries:
            for problem in entry.gaps():
                self.faults.add(problem)
            if form := self.faults.validate(self.form, entry.values, entry.place):
                check_number(len(everyone) + form.count, file)
                with self.faults.catching(entry.place()):
                    everyone += self.build(entry, form)
        return everyone

    def build(self, entry: Entry, form: Any) -> Iterator[Participant]:
        """One for each of the entry's `count`."""
        tallied = self.engine.tally(form, self.house)
        for key, message in tallied.warnings:
            figure = self.engine.sheet_form.stated_by.get(key, "")
            if entry.adds_to_a_sheet_that_has(key, figure):
                cause = (
                    f"the sheet that this is added to states `{figure}`, so it would do nothing."
                )
                self.faults.error(entry.place_of_key(key), cause, f"Give `{figure}` here too.")
            else:
                self.faults.warn(entry.place_of_key(key), message)
        for key, message in tallied.conflicts:
            self.faults.error(entry.place_of_key(key), message)
        health = tallied.full_health if form.health is None else form.health
        if health > tallied.full_health:
            cause = f"{health} is more than its full {tallied.full_health}."
            self.faults.error(entry.place_of_key("health"), cause, "Lower it.")
        squares = self.squares_for(entry, form)
        if form.at and not squares:
            return
        if len(squares) != form.count:
            cause = f"it gives {counted(len(squares), 'square')} for a count of {form.count}."
            fix = "Give one for each, as in [[3, 4], [3, 5]]."
            self.faults.error(entry.place_of_key("at"), cause, fix)
            return
        cue_name, _, cue = (
            form.arrives.rpartition(" ") if isinstance(form.arrives, str) else ("", "", "")
        )
        afflictions = self.afflictions(entry, form)
        claim = Claim(form.side or "", form.player, form.absent)
        written = form.as_written(self.engine.sheet_form.model_fields)
        for number, at in enumerate(squares, start=1):
            suffix = f" {number}" if form.count > 1 else ""
            entrant = Entrant(
                name=form.name + suffix,
                kind=form.kind or entry.group or form.name,
                side=claim.side or usual_side(form.player),
                player=form.player,
                sheet=tallied.sheet,
                written=written,
                full_health=tallied.full_health,
                health=health,
                state=self.engine.state_at(health, form.player, tallied.sheet, self.house),
                at=(0, 0),
                surprised=form.surprised,
                conditions=[
                    name for name in self.engine.starting_conditions if getattr(form, name)
                ],
                absent=form.absent,
                tactics=form.tactics or self.tactics,
                targets=BEST,
                flees_at=form.flees_at,
                finishes_downed=form.finishes_downed,
                hidden=form.hidden and HIDDEN not in self.engine.starting_conditions,
                disguise=form.disguise + suffix if form.disguise else "",
                afflictions=afflictions,
                arrives=ON_CUE if cue else form.arrives or HERE,
                cue_name=cue_name,
                cue=cue,
                flees_without=form.flees_without or "",
                subdues=form.subdues,
                is_back=form.rank == BACK,
            )
            entrant.take_orders({"targets": form.targets, "stance": form.stance})
            near = squares[0] if at is None and form.at else None
            yield Participant(entrant, entry, claim, at, near)

    def squares_for(self, entry: Entry, form: Any) -> list[Square | None]:
        """Those of a `count` who are left over by a letter, or by a wave's square, stand near."""
        if form.at is None:
            return [None] * form.count
        try:
            squares: list[Square | None] = [*self.layout.squares_at(form.at)]
        except InputError as error:
            self.faults.error(entry.place_of_key("at"), str(error))
            return []
        count: int = form.count
        if any(isinstance(each, str) for each in form.at) or (form.arrives and len(squares) == 1):
            return (squares + (squares[:1] if form.arrives else [None]) * count)[:count]
        return squares

    def afflictions(self, entry: Entry, form: Any) -> list[Affliction]:
        with self.faults.catching(entry.place_of_key("conditions")):
            return [self.engine.live.rulings.affliction(name) for name in form.conditions]
        return []


def check_names(everyone: list[Participant], faults: Faults) -> None:
    first: dict[str, Participant] = {}
    for each in everyone:
        earlier = first.setdefault(fold(each.entrant.name), each)
        if earlier is not each:
            file = earlier.entry.home[0].shown
            faults.error(
                each.entry.place(),
                f"two combatants are called {quoted(each.entrant.name)}; the other is in {file}.",
                "Rename one, or use `count`.",
            )


def check_sheets(entries: list[Entry], sheet_keys: Collection[str], faults: Faults) -> None:
    """An entry with no sheet is most often a misspelt amendment, or one that lacks its `from`."""
    blank = [each for each in entries if each.name and set(each.values).isdisjoint(sheet_keys)]
    for entry in blank[:MOST_ERRORS]:
        included = [
            e.name for e in entries if e.origins.get("name", e.home)[0] is not entry.home[0]
        ]
        near = nearest_name(entry.name, included)
        if near and "side" not in entry.values:
            faults.error(
                entry.place(),
                "it has no sheet, and amends no one.",
                f'Did you mean "{near}"? If it is a new combatant, give it a `side`.',
            )
        else:
            faults.error(entry.place(), "it has no sheet.", "Write one, or add `from`.")


def settle_sides(everyone: list[Participant], file: Place, faults: Faults) -> None:
    claims = dict.fromkeys(each.claim for each in everyone)
    sides, settled = Sides(list(claims)), dict[Claim, str]()
    for each in everyone:
        if each.claim not in settled:
            with faults.catching(each.entry.place_of_key("side")):
                settled[each.claim] = sides.of(each.claim)
        each.entrant.side = settled.get(each.claim, each.entrant.side)
    with faults.catching(file):
        check_for_slips([*dict.fromkeys(s for claim, s in settled.items() if not claim.absent)])
