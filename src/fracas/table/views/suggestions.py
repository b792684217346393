"""The best few turns for the one who is acting, as far as its side could know."""

import copy
from dataclasses import is_dataclass, replace
from itertools import islice
from typing import Any

from fracas.analysis.questions.margins import with_margin
from fracas.core.abilities.triggers import REGENERATES
from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.combat.referee import NO_LIMIT
from fracas.core.events.log import SILENT
from fracas.core.events.records import AbilityUsed, Resisted, StateChanged
from fracas.core.expert.contest import Contender, Contest, as_known
from fracas.core.expert.tactics import has_a_choice
from fracas.core.live.actions import Command, Named, open_actions
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import counted, percent
from fracas.table.commands.lines import lines_of
from fracas.table.state.fight_setup import AnyFight
from fracas.table.state.sight import Sight
from fracas.table.state.snapshot import fight_in
from fracas.table.state.working_copy import WorkingCopy

SECONDS = 1.0
PLAYOUTS = 3_000
MOST_SHOWN = 3
NEXT = Command("next")
RESISTING = ""  # Among the names of abilities.


def suggestions(work: WorkingCopy) -> tuple[str, Page | None]:
    """The best turn, and a page of the best few. A player character's can be read out."""
    work.check_a_turn()
    me = work.fight.acting
    sight = Sight(work, me.entrant.side if me.entrant.player else None)
    if work.fight.decided or not open_actions(work.live.actions, work.fight, me):
        return f"{me.name} would: {NEXT.action}", None
    known = as_known(work.fight if sight.is_gm else as_shown(sight))
    contest = Contest(work.setup.engine, known, SECONDS)
    if has_a_choice(known):
        contest.run(PLAYOUTS, MOST_SHOWN, to_the_end=True)
    turns: dict[str, Contender] = {}
    for each in contest.contenders:
        turns.setdefault("; ".join(lines_of(work, commands_for(sight, each))), each)
    best = dict(islice(turns.items(), MOST_SHOWN))
    page = page_of(me, best) if contest.contenders[0].scores else None
    return f"{me.name} would: {next(iter(best))}", page


def page_of(me: Combatant, best: dict[str, Contender]) -> Page:
    played, is_player = min(len(each.scores) for each in best.values()), me.entrant.player
    turns = [
        {"turn": line, "chance": each.wins / played, "player_death": each.deaths / played}
        for line, each in best.items()
    ]
    rows = [
        [line, with_margin(each.wins, played), *[percent(each.deaths / played)] * is_player]
        for line, each in best.items()
    ]
    table = TextTable(["Turn", "Its side wins", *["A PC dies"] * is_player], rows, figures=(1, 2))
    method = (
        f"Each was played on {counted(played, 'time')}, as far as its side knows the fight. "
        "What `smart` would do comes first, unless another is clearly better."
    )
    return Page(f"The best turns for {me.name}", [table, method], {"turns": turns})


def commands_for(sight: Sight, contender: Contender) -> list[Command]:
    """With the names that its side knows, which the parser takes too."""
    work, me = sight.work, sight.work.fight.acting
    own = [each for each in contender.events if getattr(each, "who", None) == me.name]
    if StateChanged(me.name, GONE) in own:
        return [Command("flee", {"combatants": [me.name]})]

    def known(slot: str, value: Named) -> Named:
        is_someone = slot in ("target", "second") and value in list(work.named)
        return sight.calls(work.named[str(value)]) if is_someone else value

    return [
        replace(each, slots={slot: known(slot, value) for slot, value in each.slots.items()})
        for each in (*work.live.as_commands(own), NEXT)
    ]


def as_shown(sight: Sight) -> AnyFight:
    """The fight without the goals of other sides, or any ability that has yet to show itself."""
    work, state, setup = sight.work, sight.work.state(), copy.copy(sight.work.setup)
    goals = [each for each in setup.encounter.scenario.goals if each.side == sight.side]
    scenario = replace(setup.encounter.scenario, goals=goals)
    setup.encounter, setup.sheets = replace(setup.encounter, scenario=scenario), dict(setup.sheets)
    shown = abilities_shown(sight)
    for each, record in zip(work.fight.combatants, state["combatants"], strict=True):
        sheet, key = each.entrant.sheet, f"as shown {each.index}"
        if not sight.knows(each) and each.entrant.abilities.are_any and is_dataclass(sheet):
            names = shown.get(strip_of(sight, each), set())
            setup.sheets[key] = with_only(sheet, names), each.entrant.written
            record["seat"]["sheet"] = key
    return fight_in(state, setup, work.source, SILENT, NO_LIMIT)


def strip_of(sight: Sight, one: Combatant) -> str:
    """What is learned of one is taken to hold for all that go by its name."""
    return sight.calls(one).rstrip("0123456789 ")


def abilities_shown(sight: Sight) -> dict[str, set[str]]:
    shown: dict[str, set[str]] = {}
    for event in sight.work.past():
        if isinstance(event, AbilityUsed | Resisted) and event.who in sight.work.named:
            name = event.name or REGENERATES if isinstance(event, AbilityUsed) else RESISTING
            if sight.tell(event):
                shown.setdefault(strip_of(sight, sight.work.named[event.who]), set()).add(name)
    return shown


def with_only(sheet: Any, names: set[str]) -> Any:
    its = sheet.abilities
    kept = replace(
        its,
        powers=[each for each in its.powers if each.name in names],
        traits=[each for each in its.traits if each.name in names],
        regeneration=its.regeneration if REGENERATES in names else None,
    )
    if RESISTING not in names:
        kept = replace(kept, resists=[], vulnerable=[], immune=[], immune_conditions=[])
    return replace(sheet, abilities=kept)
