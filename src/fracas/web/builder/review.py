"""What the rules make of a draft: each sheet's tally, the faults and the chance of winning."""

import time
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import fracas
from fracas import Simulation
from fracas.analysis import with_margin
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


def rule_faults(draft: Draft) -> dict[str, Problem]:
    """The figures in force that are out of order, by key."""
    with draft.folder.confined():
        rules = house_rules_in(draft.path.parent, draft.game.name, get(draft.data, "rules"))
    return rules.out_of_order()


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


class Chance(NamedTuple):
    """That the party wins, as the Balance tab found it."""

    chance: float
    fights: int


Finding = Simulation | Chance


def forecast(draft: FrozenDraft) -> Simulation:
    return simulated(draft, FIGHTS, MOST_SECONDS)


def told(result: Simulation, found: Chance | None = None) -> tuple[float, str, str]:
    """The party's chance, the verdict, and what it rests on. What was `found` overrules it."""
    chance, fights = found or (result.chance(), result.fights)
    own = with_margin(result.wins[result.party], result.fights)
    wins = f"wins {with_margin(round(chance * fights), fights)}"
    basis = f"The computer played both sides {fights:,} times"
    basis += f", for {result.mean_rounds:.1f} rounds on average."
    return chance, str(result).replace(f"wins {own}", wins, 1), basis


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
