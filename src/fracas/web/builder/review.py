"""What the rules make of a draft: each sheet's tally, the faults and the chance of winning."""

import time
from dataclasses import dataclass, field, replace

import fracas
from fracas import Simulation
from fracas.core.errors import Problem
from fracas.core.game.engine import engine_of
from fracas.core.game.sheet_page import sheet_page
from fracas.core.text.page import Page
from fracas.files import build_one, house_rules_in
from fracas.files.io.plain_data import Route, get
from fracas.files.schema.faults import faults_in
from fracas.files.schema.forms import forms_of
from fracas.web.builder.draft import Draft, FrozenDraft
from fracas.web.builder.member import Member

FIGHTS = 2_000
MOST_SECONDS = 1.5
SPREAD_SECONDS = 3.0
SEED = 1  # Always the same dice, so that the figure moves only when the encounter does.


@dataclass
class Tally:
    faults: dict[Route, Problem] = field(default_factory=dict)
    sheet: Page | None = None
    warnings: list[Problem] = field(default_factory=list)


def house_of(draft: Draft) -> object:
    """The figures in force, leaving out any that are at fault."""
    with draft.folder.confined():
        return house_rules_in(draft.path.parent, draft.game.name, get(draft.data, "rules")).house


def tally(draft: Draft, member: Member) -> Tally:
    """One entry by itself, so that another's fault doesn't hide its sheet."""
    form = forms_of(draft.game.name).combatant
    values = {key: value for key, value in member.values.items() if key.casefold() != "at"}
    if found := faults_in(form, values):
        return Tally(found)
    entrant, faults = build_one(draft.game.name, house_of(draft), values)
    sheet = sheet_page(engine_of(draft.game.name), entrant) if entrant else None
    warnings = [by_key(each)[1] for each in faults.warnings]
    return Tally(dict(map(by_key, faults.errors)), sheet, warnings)


def by_key(problem: Problem) -> tuple[Route, Problem]:
    """The field that it belongs beside, and the problem without that part of its place."""
    key = problem.place.key
    return ((key,) if key else ()), replace(problem, places=problem.places[1:])


def forecast(draft: FrozenDraft) -> tuple[float, str, str, int]:
    """The party's chance, the verdict, what it rests on, and how many fights that is."""
    result = simulated(draft, FIGHTS, MOST_SECONDS)
    basis = f"The computer played both sides {result.fights:,} times"
    basis += f", for {result.mean_rounds:.1f} rounds on average."
    return result.chance(), str(result), basis, result.fights


def spread_line(draft: FrozenDraft, fights: int) -> str:
    """It follows the forecast, which then needn't wait for it. Too slow a fight has none."""
    return simulated(draft, fights, SPREAD_SECONDS, spread=True).spread_told


def simulated(draft: FrozenDraft, fights: int, seconds: float, spread: bool = False) -> Simulation:
    encounter, deadline = draft.load(), time.monotonic() + seconds
    return fracas.simulate(
        encounter,
        fights,
        spread=spread,
        seed=SEED,
        jobs=1,
        progress=lambda _: time.monotonic() < deadline,
    )
